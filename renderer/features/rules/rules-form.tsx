import './rules.css'
import { Pencil, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { call, t, useAnswer } from '#renderer/lib'
import { Button, firstClick, IconButton, ProblemNotice, report } from '#renderer/ui'
import { describeRule, type Rule } from '#shared/rules'
import { Coded } from './coded.tsx'
import { RuleDialog } from './rule-dialog.tsx'
import { KeptByModel } from './rule-tally.tsx'
import { SuggestRules } from './suggest.tsx'

interface FormProps {
  profile: string
  /** Absent until the skill is created. */
  skillKey?: string
  text: string
  onChange(this: void, text: string): void
}

/** The rules file of a draft, in plain words. */
export function RulesForm({ profile, skillKey, text, onChange }: FormProps) {
  const { value, stale } = useAnswer('rules.read', { text })
  const [editing, setEditing] = useState<{ rule?: Rule }>()
  const edit = async (at?: number, rule?: Omit<Rule, 'at'>) =>
    onChange(await call('rules.edit', { text, at, rule }))
  return (
    <section className="scroll padded" aria-label={t('rules.title')}>
      <div className="stack rules-form">
        <p className="muted">{t('rules.about')}</p>
        <ProblemNotice problem={value?.problem} />
        <ul className="plain-list">
          {value?.rules.map((rule) => (
            <li key={rule.at} className="row rule-row">
              <div className="grow">
                <strong>{rule.name}</strong>
                <p className="muted verbatim">
                  <Coded words={describeRule(rule)} />
                </p>
              </div>
              <IconButton
                icon={Pencil}
                label={t('common.edit')}
                disabled={stale}
                onClick={() => setEditing({ rule })}
              />
              <IconButton
                icon={Trash2}
                label={t('common.delete')}
                disabled={stale}
                onClick={firstClick(() => report(edit(rule.at)))}
              />
            </li>
          ))}
        </ul>
        <div className="row wrap">
          <Button icon={Plus} onClick={() => setEditing({})}>
            {t('rules.add')}
          </Button>
          {skillKey && <SuggestRules profile={profile} skillKey={skillKey} />}
        </div>
        {skillKey && <KeptByModel profile={profile} skillKey={skillKey} />}
      </div>
      {editing && (
        <RuleDialog
          profile={profile}
          rule={editing.rule}
          onDone={(rule) => edit(editing.rule?.at, rule)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  )
}
