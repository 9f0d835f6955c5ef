import { Sparkles } from 'lucide-react'
import { useState } from 'react'
import { loadInbox, showPending } from '#renderer/features/approvals'
import { call, t, useAction, useRemote } from '#renderer/lib'
import { Button, Dialog, expectResult, Notice, ProblemNotice, SelectField } from '#renderer/ui'

async function suggest(profile: string, key: string, correction?: string): Promise<void> {
  const deliver = expectResult()
  const id = await call('rules.suggest', { profile, key, correction })
  await loadInbox()
  deliver(t('rules.suggested'), () => showPending({ profile, subsystem: 'skills', id }))
}

export function SuggestRules({ profile, skillKey }: { profile: string; skillKey: string }) {
  const { run, busy, problem } = useAction()
  return (
    <>
      <Button icon={Sparkles} busy={busy} onClick={() => run(() => suggest(profile, skillKey))}>
        {t('rules.suggest')}
      </Button>
      <ProblemNotice problem={problem} />
    </>
  )
}

/** Turns a correction in a chat into a rule of one of the skills. */
export function MakeRuleDialog({
  profile,
  text,
  onClose,
}: {
  profile: string
  text: string
  onClose(this: void): void
}) {
  const list = useRemote('skills.list', { profile }).value
  const skills =
    list?.skills.filter(({ blocked }) => !blocked).toSorted((a, b) => Number(b.pinned) - Number(a.pinned)) ??
    []
  const [[correction, setCorrection], [chosen, setChosen]] = [useState(text), useState<string>()]
  const skill = skills.find(({ key }) => key === chosen) ?? skills[0]
  const { run, busy, problem } = useAction()
  return (
    <Dialog
      title={t('rules.make')}
      onClose={onClose}
      action={
        <Button
          tone="primary"
          busy={busy}
          disabled={!skill || !correction.trim()}
          onClick={() => skill && run(() => suggest(profile, skill.key, correction).then(onClose))}
        >
          {t('rules.draft')}
        </Button>
      }
    >
      <textarea
        className="input rule-text"
        aria-label={t('rules.correction')}
        value={correction}
        onChange={({ target }) => setCorrection(target.value)}
      />
      {skill ? (
        <SelectField
          label={t('rules.ofSkill')}
          hint={t(skill.pinned ? 'rules.holdsPinned' : 'rules.holdsLoaded')}
          value={skill.key}
          onChange={setChosen}
        >
          {skills.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </SelectField>
      ) : (
        list && <Notice>{t('rules.needsSkill')}</Notice>
      )}
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}
