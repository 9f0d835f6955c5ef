import { useState } from 'react'
import { t, useAnswer } from '#renderer/lib'
import { Notice, TextField } from '#renderer/ui'
import type { SkillTrial } from '#shared/memory-editor'
import type { SkillSummary } from '#shared/skills'

/** Shows where a skill ranks for a sample request, and what beats it. */
export function SkillTrialForm({ profile, skill }: { profile: string; skill: SkillSummary }) {
  const [request, setRequest] = useState('')
  const text = request.trim()
  const trial = useAnswer('memory.trySkill', text ? { profile, ref: skill.ref, text } : undefined, {
    delayMs: 250,
  })?.value
  return (
    <div className="skill-part stack">
      <TextField
        label={t('noted.trial.title')}
        placeholder={t('noted.trial.sample')}
        value={request}
        onChange={setRequest}
      />
      {text && trial && (
        <Notice tone={trial.isRecalled ? 'good' : 'warn'}>
          <p>{t(`noted.trial.${verdictOf(trial)}`, { rank: trial.rank, words: trial.words.join(', ') })}</p>
          {trial.above.map(({ name, words }) => (
            <p key={name} className="muted">
              {t('noted.trial.above', { name, words: words.join(', ') })}
            </p>
          ))}
        </Notice>
      )}
    </div>
  )
}

function verdictOf({ isRecalled, isIndexed, rank }: SkillTrial) {
  if (isRecalled || !isIndexed) return isRecalled ? 'found' : 'unlisted'
  return rank ? 'weak' : 'none'
}
