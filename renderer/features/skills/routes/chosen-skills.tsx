import './routes.css'
import { BookOpen, TriangleAlert, X } from 'lucide-react'
import { returnToComposer } from '#renderer/features/sessions'
import { say, t, useAction } from '#renderer/lib'
import { IconButton, ProblemNotice } from '#renderer/ui'
import { chooseSkills, useChosenSkills } from './chosen.ts'

/** A new chat's own skills, and why any of them can no longer load. */
export function ChosenSkills({ profile }: { profile: string }) {
  const chosen = useChosenSkills(profile)
  const removal = useAction()
  const faults = chosen.flatMap(({ ref, problem }) => (problem ? [{ ref, problem }] : []))
  if (chosen.length === 0) return null

  function remove(removed: string) {
    const kept = chosen.map(({ ref }) => ref).filter((ref) => ref !== removed)
    removal.run(() => chooseSkills(profile, kept))
    returnToComposer()
  }
  return (
    <>
      <ul className="chips plain-list row wrap" aria-label={t('skillPicker.title')}>
        {chosen.map(({ ref, problem }) => (
          <li key={ref} className="file-chip skill-chip" data-broken={problem !== undefined}>
            <span className="row" title={ref}>
              {problem ? <TriangleAlert className="warn" /> : <BookOpen className="muted" />}
              <span className="clip">{ref}</span>
            </span>
            <IconButton
              icon={X}
              label={t('attachments.remove', { name: ref })}
              disabled={removal.busy}
              onClick={() => remove(ref)}
            />
          </li>
        ))}
      </ul>
      {faults.length > 0 && (
        <p className="chosen-faults small warn" role="alert">
          {faults.map(({ problem }) => say(problem)).join(' ')}{' '}
          {t('skillPicker.mend', { count: faults.length })}
        </p>
      )}
      <ProblemNotice problem={removal.problem} />
    </>
  )
}
