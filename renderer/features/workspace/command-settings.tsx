import './workspace.css'
import { X } from 'lucide-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { call } from '#renderer/lib/ipc.ts'
import { useRemote } from '#renderer/lib/remote.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Choice, Switch } from '#renderer/ui/fields.tsx'
import { ProblemNotice } from '#renderer/ui/notice.tsx'
import { NumberField } from '#renderer/ui/number-field.tsx'
import { report } from '#renderer/ui/toasts.tsx'
import { VisibleText } from '#renderer/ui/visible-text.tsx'
import { APPROVAL_MODES, type CommandList, type CommandPolicy } from '#shared/permissions'

export function CommandSettings({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const { value: policy, problem } = useRemote('workspace.policy', { profile }, ['config'])
  const set = (changes: Partial<Omit<CommandPolicy, CommandList>>) =>
    report(call('workspace.setPolicy', { profile, ...changes }))

  return (
    <section className="stack">
      <div>
        <h2>{t('workspace.settings.title')}</h2>
        <p className="muted">{t('workspace.settings.intro')}</p>
      </div>
      <ProblemNotice problem={problem} />
      {policy && (
        <>
          <div className="row">
            <div className="grow">
              {t('workspace.settings.mode')}
              <p className="muted small">{t(`workspace.settings.modeHints.${policy.mode}`)}</p>
            </div>
            <Choice
              label={t('workspace.settings.mode')}
              value={policy.mode}
              options={APPROVAL_MODES}
              name={(mode) => t(`workspace.settings.modes.${mode}`)}
              onChange={(mode) => set({ mode })}
            />
          </div>
          <NumberField
            label={t('workspace.settings.timeout')}
            hint={t('workspace.settings.timeoutHint')}
            value={policy.timeout}
            min={1}
            max={86_400}
            onSave={(timeout) => call('workspace.setPolicy', { profile, timeout })}
          />
          <Switch
            label={t('workspace.settings.unattended')}
            hint={t('workspace.settings.unattendedHint')}
            checked={policy.unattended}
            onChange={(unattended) => set({ unattended })}
          />
          <Entries profile={profile} list="allowed" entries={policy.allowed} />
          <Entries profile={profile} list="denied" entries={policy.denied} />
          <NewRule profile={profile} />
        </>
      )}
    </section>
  )
}

function Entries({ profile, list, entries }: { profile: string; list: CommandList; entries: string[] }) {
  const { t } = useTranslation()
  const title = t(`workspace.settings.${list}`)
  return (
    <div>
      {title}
      {entries.length === 0 ? (
        <p className="muted small">{t(`workspace.settings.${list}Empty`)}</p>
      ) : (
        <ul className="command-list" aria-label={title}>
          {[...new Set(entries)].map((entry) => (
            <li key={entry} className="row">
              <span className="grow mono verbatim">
                <VisibleText text={entry} />
              </span>
              <Button
                tone="quiet"
                icon={X}
                label={t('workspace.settings.remove', { entry })}
                onClick={() => report(call('workspace.setListed', { profile, list, entry, listed: false }))}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}

function NewRule({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const [entry, setEntry] = useState('')
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault()
        report(
          call('workspace.setListed', { profile, list: 'denied', entry, listed: true }).then(() =>
            setEntry(''),
          ),
        )
      }}
    >
      <input
        className="input grow"
        aria-label={t('workspace.settings.newRule')}
        placeholder={t('workspace.settings.newRule')}
        spellCheck={false}
        value={entry}
        onChange={({ target }) => setEntry(target.value)}
      />
      <Button type="submit" disabled={!entry.trim()}>
        {t('workspace.settings.add')}
      </Button>
    </form>
  )
}
