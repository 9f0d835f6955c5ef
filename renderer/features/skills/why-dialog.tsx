import { CircleAlert, CircleCheck } from 'lucide-react'
import { useEffect, useState } from 'react'
import { say, t, useAction, useApp, useRemote } from '#renderer/lib'
import { Button, Dialog, Field, Notice, ProblemNotice } from '#renderer/ui'
import type { Problem } from '#shared/problems'
import type { SkillCheck, SkillFix } from '#shared/skills'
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
  const [answer, setAnswer] = useState<{ checks?: SkillCheck[]; problem?: Problem }>({})
  const sessions = useRemote('sessions.list', { profile }).value ?? []
  const skills = useRemote('skills.list', { profile }).value?.skills
  const fixing = useAction()
  const name = typed.trim()
  const { checks, problem } = name ? answer : {}
  const causes = checks?.filter(({ ok }) => !ok).length ?? 0

  // The last answers stay on show until the next arrive, and are asked for again after each fix.
  useEffect(() => {
    if (fixing.busy || !name) return undefined
    let current = true
    async function ask() {
      const result = await window.talaria.call('skills.diagnose', { profile, name, sessionId })
      if (current) setAnswer(result.ok ? { checks: result.value } : { problem: result.problem })
    }
    const timer = setTimeout(() => void ask(), name === asked ? 0 : TYPING_PAUSE_MS)
    return () => {
      current = false
      clearTimeout(timer)
    }
  }, [profile, name, asked, sessionId, fixing.busy])

  function fixButton(fix: SkillFix) {
    if (fix.action === 'edit') {
      const skill = skills?.find(({ key }) => key === fix.key)
      return skill && <EditButton profile={profile} skill={skill} />
    }
    const mend = async () => {
      await applyFix(profile, fix)
      if (fix.action === 'ask') setTyped(fix.ref)
      if (fix.action === 'repin') setTyped(fix.to)
    }
    return <Button onClick={() => fixing.run(mend)}>{fixLabel(fix)}</Button>
  }

  return (
    <Dialog title={t('why.title')} onClose={onClose}>
      <div className="why-fields">
        <Field label={t('why.name')}>
          {(id) => (
            <input
              id={id}
              className="input"
              spellCheck={false}
              value={typed}
              onChange={(event) => {
                setTyped(event.target.value)
                fixing.clear()
              }}
            />
          )}
        </Field>
        <Field label={t('why.session')}>
          {(id) => (
            <select
              id={id}
              className="input"
              value={sessionId ?? ''}
              onChange={(event) => setSessionId(event.target.value || undefined)}
            >
              <option value="">{t('why.latest')}</option>
              {sessions
                .filter((session, index) => index < RECENT_SESSIONS || session.id === sessionId)
                .map((session) => (
                  <option key={session.id} value={session.id}>
                    {session.title || session.id} · {momentOf(session.createdAt)}
                  </option>
                ))}
            </select>
          )}
        </Field>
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
            <li key={id} className="check" data-ok={ok}>
              {ok ? (
                <CircleCheck className="good" />
              ) : (
                <CircleAlert className="warn" aria-label={t('doctor.cause')} />
              )}
              <div className="grow">
                <h3>{t(`why.questions.${id}`)}</h3>
                <p className={ok ? 'muted' : undefined}>{say(finding)}</p>
              </div>
              {fix && fixButton(fix)}
            </li>
          ))}
      </ol>
    </Dialog>
  )
}
