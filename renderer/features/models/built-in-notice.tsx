import { useMemo } from 'react'
import { call, t, useRemote } from '#renderer/lib'
import { Button, Notice, ProblemNotice, report } from '#renderer/ui'
import { BUILT_IN, modelLabel } from '#shared/models'
import type { ProfileStatus } from '#shared/profiles'
import { ModelCheckButton } from './model-check.tsx'

export function BuiltInNotice({ status: { id: profile, model } }: { status: ProfileStatus }) {
  const { value: window, problem } = useRemote('local.window', { profile }, ['config'])
  const leave = <Button onClick={() => report(call('local.leave', { profile }))}>{t('local.leave')}</Button>
  const draft = useMemo(
    () => ({ provider: BUILT_IN.id, model: model.model, baseUrl: '', key: '' }),
    [model.model],
  )
  if (problem) return <ProblemNotice tone="warn" problem={problem} actions={leave} />
  return (
    <Notice
      actions={
        <>
          <ModelCheckButton profile={profile} draft={draft} />
          {leave}
        </>
      }
    >
      <p title={model.model}>
        {t(window ? 'local.runsWith' : 'local.runs', { model: modelLabel(model), window })}
      </p>
      <p className="muted">{t('local.hermesKeeps')}</p>
    </Notice>
  )
}
