import { useState } from 'react'
import { t, useAction, useAnswer, useApp, useRemote } from '#renderer/lib'
import { Button, Diagnosis, Dialog, Notice, ProblemNotice, SelectField, TextField } from '#renderer/ui'
import type { SkillFix } from '#shared/skills'
import { applyFix, fixLabel } from './actions.ts'
import { momentOf } from './dates.ts'
import { EditButton } from './editor/buttons.tsx'

const TYPING_PAUSE_MS = 200
const RECENT_SESSIONS = 100

interface WhyDialogProps {
  profile: string
  /** The name that it opens on, which may be empty. */
  asked: string
  onClose(this: void): void
}

export function WhyDialog({ profile, asked, onClose }: WhyDialogProps) {
  const [typed, setTyped] = useState(asked)
  const [sessionId, setSessionId] = useState(() => useApp.getState().sessions[profile])

  const sessions = useRemote('sessions.list', { profile }).value ?? []
  const skills = useRemote('skills.list', { profile }).value?.skills
  const fixing = useAction()
  const name = typed.trim()
  // The input is withheld during a fix, so that the checks run again after it.
  const input = fixing.busy || !name ? undefined : { profile, name, sessionId }
  const answer = useAnswer('skills.diagnose', input, { delayMs: name === asked ? 0 : TYPING_PAUSE_MS })
  const { value: checks, problem } = name ? answer : {}
  const causes = checks?.filter(({ ok }) => !ok).length ?? 0

  function fixButton(fix: SkillFix) {
    if (fix.action === 'edit') {
      const skill = skills?.find(({ key }) => key === fix.key)
      return skill && <EditButton profile={profile} skill={skill} />
    }
    const applyAndFollow = async () => {
      await applyFix(profile, fix)
      if (fix.action === 'ask') setTyped(fix.ref)
      if (fix.action === 'repin') setTyped(fix.to)
    }
    return <Button onClick={() => fixing.run(applyAndFollow)}>{fixLabel(fix)}</Button>
  }

  return (
    <Dialog title={t('why.title')} onClose={onClose}>
      <div className="why-fields">
        <TextField
          label={t('why.name')}
          spellCheck={false}
          value={typed}
          onChange={(value) => {
            setTyped(value)
            fixing.clear()
          }}
        />
        <SelectField
          label={t('why.session')}
          value={sessionId ?? ''}
          onChange={(value) => setSessionId(value || undefined)}
        >
          <option value="">{t('why.latest')}</option>
          {sessions
            .filter((session, index) => index < RECENT_SESSIONS || session.id === sessionId)
            .map((session) => (
              <option key={session.id} value={session.id}>
                {session.title || session.id} · {momentOf(session.createdAt)}
              </option>
            ))}
        </SelectField>
      </div>
      {!name && <p className="muted">{t('why.hint')}</p>}
      <ProblemNotice problem={fixing.problem ?? problem} />
      {checks && (
        <Notice tone={causes > 0 ? 'warn' : 'good'}>
          {causes > 0 ? t('why.causes', { count: causes }) : t('why.noCause')}
        </Notice>
      )}
      <ol className="plain-list why-checks">
        {checks
          ?.toSorted((a, b) => Number(a.ok) - Number(b.ok))
          .map(({ id, ok, finding, fix }) => (
            <Diagnosis key={id} ok={ok} question={t(`why.questions.${id}`)} finding={finding}>
              {fix && fixButton(fix)}
            </Diagnosis>
          ))}
      </ol>
    </Dialog>
  )
}
