import { showTab } from '#renderer/features/skills'
import { showSettings, showView, t, useRemote } from '#renderer/lib'
import { Button, ProblemNotice } from '#renderer/ui'

function showPins(): void {
  showTab('pinned')
  showView('skills')
}

/**
 * Warns that the new chat does not fit the built-in model. The check runs after the draft has loaded, so as
 * not to delay it.
 */
export function MisfitNotice({ profile }: { profile: string }) {
  const draft = useRemote('session.draft', { profile }).value
  const skills = draft?.chosen.filter(({ problem }) => !problem).map(({ ref }) => ref) ?? []
  const misfit = useRemote('local.misfit', draft && { profile, draft: draft.prefix.sha256, skills }, [
    'config',
  ]).value
  if (!misfit) return null
  const hasPins = draft?.prefix.sections.some(({ kind }) => kind === 'pinned')
  return (
    <div className="misfit">
      <ProblemNotice
        tone="warn"
        problem={misfit}
        actions={
          <>
            {misfit.code === 'prefixTooLarge' && hasPins && (
              <Button onClick={showPins}>{t('local.showPins')}</Button>
            )}
            <Button onClick={() => showSettings('local', profile)}>{t('local.chooseAnother')}</Button>
          </>
        }
      />
    </div>
  )
}
