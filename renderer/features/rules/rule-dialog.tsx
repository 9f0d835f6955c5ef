import { useState } from 'react'
import { t, useAction, useAnswer } from '#renderer/lib'
import { Button, Dialog, Field, Notice, ProblemNotice, SelectField, TextField } from '#renderer/ui'
import { isRuleKind, RULE_KINDS, type Rule, type RuleKind } from '#shared/rules'
import { Coded } from './coded.tsx'

type Fields = Omit<Rule, 'at'>

const KINDS = Object.keys(RULE_KINDS).filter(isRuleKind)
const EXAMPLES: Record<RuleKind, { scope?: string; pattern: string; sample: 'command' | 'file' | 'text' }> = {
  require: { scope: 'git push*', pattern: 'npm test*', sample: 'command' },
  never_run: { pattern: 'npm publish*', sample: 'command' },
  never_write: { pattern: 'orders*.csv', sample: 'file' },
  answer_never: { pattern: String.raw`^#+ .*\p{Extended_Pictographic}`, sample: 'text' },
  answer_must: { pattern: '^Total: ', sample: 'text' },
  file_must: { scope: 'RELEASE*.md', pattern: '^## Highlights', sample: 'text' },
  file_never: { scope: '*.md', pattern: 'TODO', sample: 'text' },
}

interface DialogProps {
  profile: string
  rule?: Fields
  onDone(this: void, rule: Fields): Promise<void>
  onClose(this: void): void
}

export function RuleDialog({ profile, rule: given, onDone, onClose }: DialogProps) {
  const [rule, setRule] = useState<Fields>(given ?? { name: '', kind: 'require', pattern: '', scope: '' })
  const [sample, setSample] = useState('')
  const { run, busy, problem } = useAction()
  const example = EXAMPLES[rule.kind]
  const isFilled = Boolean(rule.name.trim() && rule.pattern && (rule.scope || !example.scope))
  const trial = useAnswer('rules.try', isFilled && sample ? { profile, rule, sample } : undefined, {
    delayMs: 250,
  })
  return (
    <Dialog
      title={t(given ? 'rules.edit' : 'rules.add')}
      onClose={onClose}
      action={
        <Button
          tone="primary"
          busy={busy}
          disabled={!isFilled}
          onClick={() => run(() => onDone(rule).then(onClose))}
        >
          {t('rules.done')}
        </Button>
      }
    >
      <TextField label={t('rules.name')} value={rule.name} onChange={(name) => setRule({ ...rule, name })} />
      <SelectField
        label={t('rules.kind')}
        value={rule.kind}
        onChange={(kind) => isRuleKind(kind) && setRule({ ...rule, kind })}
      >
        {KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {t(`rules.kinds.${kind}`)}
          </option>
        ))}
      </SelectField>
      {example.scope && (
        <TextField
          label={t(rule.kind === 'require' ? 'rules.before' : 'rules.files')}
          placeholder={example.scope}
          spellCheck={false}
          value={rule.scope}
          onChange={(scope) => setRule({ ...rule, scope })}
        />
      )}
      <TextField
        label={t(rule.kind === 'require' ? 'rules.required' : `rules.pattern.${example.sample}`)}
        hint={t(example.sample === 'text' ? 'rules.expressionHint' : 'rules.globHint')}
        placeholder={example.pattern}
        spellCheck={false}
        value={rule.pattern}
        onChange={(pattern) => setRule({ ...rule, pattern })}
      />
      <Field label={t(`rules.sample.${example.sample}`)}>
        {(id) => (
          <textarea
            id={id}
            className="input rule-text"
            spellCheck={false}
            value={sample}
            onChange={({ target }) => setSample(target.value)}
          />
        )}
      </Field>
      {isFilled && sample && trial.value && (
        <Notice tone={trial.value.isKept ? 'good' : 'warn'}>
          <strong>{t(trial.value.isKept ? 'rules.status.kept' : 'rules.status.broken')}</strong>{' '}
          <Coded words={trial.value.evidence} />
        </Notice>
      )}
      <ProblemNotice problem={problem ?? trial.problem} />
    </Dialog>
  )
}
