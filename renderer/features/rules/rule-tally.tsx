import { t, useRemote } from '#renderer/lib'

/** How often a skill's rules were kept without help, by model. */
export function KeptByModel({ profile, skillKey }: { profile: string; skillKey: string }) {
  const tally = useRemote('rules.tally', { profile, key: skillKey }, ['sessions', 'skills']).value ?? []
  return tally.map(({ model, kept, enforced, waived, broken }) => (
    <p key={model} className="muted small figures">
      {t('rules.tally', { model, kept, enforced, broken, total: kept + enforced + waived + broken })}
    </p>
  ))
}
