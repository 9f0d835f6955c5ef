import { ProtectionNotice } from './protection.tsx'
import './workspace.css'
import { X } from 'lucide-react'
import { useState } from 'react'
import { call, t, useRemote } from '#renderer/lib'
import {
  Button,
  Choice,
  ProblemNotice,
  report,
  saveSettings,
  SettingNumber,
  SettingSwitch,
  Switch,
  usePlainSettings,
  VisibleText,
} from '#renderer/ui'
import type { PlainSettings } from '#shared/config'
import { APPROVAL_MODES, type PermissionList } from '#shared/permissions'

export function CommandSettings({ profile }: { profile: string }) {
  const settings = usePlainSettings(profile)
  const { value: lists, problem } = useRemote('workspace.lists', { profile }, ['config', 'sessions'])
  const protection = useRemote('workspace.protection', { profile }, ['config']).value
  const set = (values: Partial<PlainSettings>) => report(saveSettings(profile, values))

  return (
    <section className="stack">
      <div>
        <h2>{t('workspace.settings.title')}</h2>
        <p className="muted">{t('workspace.settings.intro')}</p>
      </div>
      {protection && <ProtectionNotice status={protection} />}
      <ProblemNotice problem={problem} />
      {settings && lists && (
        <>
          <div className="row">
            <div className="grow">
              {t('workspace.settings.mode')}
              <p className="muted small">{t(`workspace.settings.modeHints.${settings['approvals.mode']}`)}</p>
            </div>
            <Choice
              label={t('workspace.settings.mode')}
              value={settings['approvals.mode']}
              options={APPROVAL_MODES}
              name={(mode) => t(`workspace.settings.modes.${mode}`)}
              onChange={(mode) => set({ 'approvals.mode': mode })}
            />
          </div>
          <SettingNumber
            label={t('workspace.settings.timeout')}
            hint={t('workspace.settings.timeoutHint')}
            profile={profile}
            name="approvals.timeout"
            min={1}
            max={86_400}
          />
          <Switch
            label={t('workspace.settings.unattended')}
            hint={t('workspace.settings.unattendedHint')}
            checked={settings['approvals.single_query_mode'] === 'approve'}
            onChange={(on) => set({ 'approvals.single_query_mode': on ? 'approve' : 'deny' })}
          />
          <SettingSwitch
            profile={profile}
            name="talaria.fence"
            label={t('workspace.settings.fence')}
            hint={t('workspace.settings.fenceHint')}
          />
          <Entries profile={profile} list="allowed" entries={lists.allowed} />
          {(['free', 'unfenced', 'hooks', 'overruled', 'sessions'] as const).map(
            (list) =>
              lists[list].length > 0 && (
                <Entries key={list} profile={profile} list={list} entries={lists[list]} />
              ),
          )}
          <Entries profile={profile} list="denied" entries={lists.denied} />
          <NewRule profile={profile} />
        </>
      )}
    </section>
  )
}

function Entries({ profile, list, entries }: { profile: string; list: PermissionList; entries: string[] }) {
  const title = t(`workspace.settings.${list}`)
  return (
    <div>
      {title}
      {entries.length === 0 ? (
        <p className="muted small">
          {t(list === 'denied' ? 'workspace.settings.deniedEmpty' : 'workspace.settings.allowedEmpty')}
        </p>
      ) : (
        <ul className="permission-list" aria-label={title}>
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
