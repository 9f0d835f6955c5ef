import './starting-points.css'
import { returnToComposer, setDraft, threadKey } from '#renderer/features/sessions'
import { addExample } from '#renderer/features/skills'
import { t, useApp, useRemote } from '#renderer/lib'
import { Button, firstClick, report } from '#renderer/ui'
import { EXAMPLE_NAMES } from '#shared/skills'

const STARTS = [...EXAMPLE_NAMES, 'remember'] as const
const FOUND_IN = ['memory', 'skills', 'search'] as const

/** For a profile that has no chat yet: what was found of Hermes's, or else some things to try. */
export function StartingPoints({ profile }: { profile: string }) {
  const isNew = useRemote('sessions.list', { profile }).value?.length === 0
  const asked = isNew ? { profile } : undefined
  const [files, skills] = [
    useRemote('memory.files', asked).value,
    useRemote('skills.list', asked).value?.skills,
  ]
  const conversations = useRemote('sessions.hermes', asked, ['sessions']).value?.total
  const isHermes = useRemote('settings.carryOver', asked).value?.isHermesHome
  if (!isNew || !files || !skills || conversations === undefined || isHermes === undefined) return null
  const facts = files.memory.entries.length + files.user.entries.length
  if (isHermes || conversations > 0)
    return <Found counts={{ memory: facts, skills: skills.length, search: conversations }} />

  async function start(name: (typeof STARTS)[number]) {
    if (name !== 'remember' && !skills?.some((skill) => skill.name === name)) await addExample(profile, name)
    setDraft(threadKey(profile), t(`startingPoints.starts.${name}.prompt`))
    returnToComposer()
  }
  return (
    <ul className="starting-points plain-list" aria-label={t('startingPoints.toTry')}>
      {STARTS.map((name) => (
        <li key={name}>
          <button type="button" className="lines" onClick={firstClick(() => report(start(name)))}>
            <strong>{t(`startingPoints.starts.${name}.title`)}</strong>
            <span className="muted small">{t(`startingPoints.starts.${name}.about`)}</span>
          </button>
        </li>
      ))}
    </ul>
  )
}

/** Each count leads to the view that shows it. */
function Found({ counts }: { counts: Record<(typeof FOUND_IN)[number], number> }) {
  return (
    <div className="stack">
      <p>{t('startingPoints.found')}</p>
      <p className="found-counts row">
        {FOUND_IN.map((view) => (
          <Button key={view} onClick={() => useApp.setState({ view })}>
            {t(`startingPoints.counts.${view}`, { count: counts[view] })}
          </Button>
        ))}
      </p>
    </div>
  )
}
