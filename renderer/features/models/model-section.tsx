import { useMemo, useState } from 'react'
import { call, reload, t, useRemote } from '#renderer/lib'
import { Button, Heading, Notice, ProblemNotice, report, Unloaded } from '#renderer/ui'
import { BUILT_IN, modelLabel } from '#shared/models'
import type { ProfileStatus } from '#shared/profiles'
import { useOverview } from './local/local-models.tsx'
import { ServerFinder } from './local/server-finder.tsx'
import { ModelCheckButton } from './model-check.tsx'
import { ModelForm } from './model-form.tsx'

/** The form always shows the model that is shared with Hermes, even while the built-in one stands in for it. */
export function ModelSection({ status }: { status: ProfileStatus }) {
  const profile = status.id
  const isBuiltIn = status.model.provider === BUILT_IN.id
  const overview = useOverview(profile)
  const shared = isBuiltIn ? overview.value?.otherwise : status.model
  // A model chosen beside the form replaces what the form holds.
  const [formKey, setFormKey] = useState(0)
  const refill = () => void reload('profile.status', { profile }).then(() => setFormKey(formKey + 1))

  return (
    <section className="stack">
      <Heading title={t('settings.model')} about={t('settings.sharedWithHermes', { profile })} />
      {isBuiltIn && <BuiltInNotice status={status} />}
      {shared ? (
        <ModelForm key={formKey} status={{ ...status, model: shared }} />
      ) : (
        <Unloaded problem={overview.problem} />
      )}
      <ServerFinder profile={profile} onUsed={refill} />
    </section>
  )
}

function BuiltInNotice({ status: { id: profile, model } }: { status: ProfileStatus }) {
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
