import './model-settings.css'
import { Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { call, t, useRemote } from '#renderer/lib'
import { Button, ConfirmDialog, Heading, ProblemNotice, SecretDialog, SelectField } from '#renderer/ui'
import { CUSTOM, type ProviderStatus, type StoredKey } from '#shared/models'
import { ProviderOptions } from './model-provider-options.tsx'

type Editing = { what: 'add' } | { what: 'replace' | 'remove'; stored: StoredKey }

export function KeySettings({ profile }: { profile: string }) {
  const keys = useRemote('model.keys', { profile }, ['config'])
  const providers = useRemote('model.providers', { profile }, ['config']).value
  const [editing, setEditing] = useState<Editing>()
  const translated = (stored: StoredKey) =>
    stored.providerName === CUSTOM.name ? { ...stored, providerName: t('model.ownServer') } : stored
  const common = { profile, onClose: () => setEditing(undefined) }

  return (
    <section className="stack">
      <div className="row">
        <Heading className="grow" title={t('providerKeys.title')} about={t('providerKeys.text')} />
        <Button icon={Plus} disabled={!providers} onClick={() => setEditing({ what: 'add' })}>
          {t('providerKeys.add')}
        </Button>
      </div>
      <ProblemNotice problem={keys.problem} />
      {!keys.problem && !keys.value?.length && (
        <p className="muted">{t(keys.value ? 'providerKeys.none' : 'common.loading')}</p>
      )}
      {!!keys.value?.length && (
        <ul className="plain-list key-list">
          {keys.value.map(translated).map((stored) => (
            <li key={stored.variable} className="row">
              <div className="grow">
                <p>{stored.providerName}</p>
                <p className="muted small mono">{stored.variable}</p>
              </div>
              {!stored.inFile && <span className="muted small">{t('providerKeys.fromEnvironment')}</span>}
              <Button
                tone="quiet"
                label={t('providerKeys.replaceOne', { ...stored })}
                onClick={() => setEditing({ what: 'replace', stored })}
              >
                {t('providerKeys.replace')}
              </Button>
              {stored.inFile && (
                <Button
                  tone="quiet"
                  label={t('providerKeys.removeOne', { ...stored })}
                  onClick={() => setEditing({ what: 'remove', stored })}
                >
                  {t('providerKeys.remove')}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {editing?.what === 'add' && providers && <AddKey {...common} providers={providers} />}
      {editing?.what === 'replace' && (
        <KeyDialog
          {...common}
          title={t('providerKeys.replaceOne', { ...editing.stored })}
          variable={editing.stored.variable}
        />
      )}
      {editing?.what === 'remove' && <RemoveKey {...common} stored={editing.stored} />}
    </section>
  )
}

interface DialogProps {
  profile: string
  onClose(this: void): void
}

function AddKey({ providers, ...rest }: DialogProps & { providers: ProviderStatus[] }) {
  const withKeyName = providers.filter(({ keyName }) => keyName)
  const [chosen, setChosen] = useState(withKeyName.find(({ hasKey }) => !hasKey)?.id)
  return (
    <KeyDialog
      {...rest}
      title={t('providerKeys.add')}
      variable={(withKeyName.find(({ id }) => id === chosen) ?? withKeyName[0])?.keyName ?? ''}
    >
      <SelectField label={t('model.provider')} value={chosen} onChange={setChosen}>
        <ProviderOptions providers={withKeyName} />
      </SelectField>
    </KeyDialog>
  )
}

function KeyDialog({
  profile,
  onClose,
  title,
  variable,
  children,
}: DialogProps & { title: string; variable: string; children?: ReactNode }) {
  return (
    <SecretDialog
      title={title}
      label={t('model.key')}
      hint={t('providerKeys.savedAs', { variable })}
      save={(key) => call('model.setKey', { profile, variable, key })}
      onClose={onClose}
    >
      {children}
    </SecretDialog>
  )
}

function RemoveKey({ profile, onClose, stored }: DialogProps & { stored: StoredKey }) {
  return (
    <ConfirmDialog
      title={t('providerKeys.removeOne', { ...stored })}
      verb={t('providerKeys.remove')}
      tone="danger"
      onConfirm={() => call('model.setKey', { profile, variable: stored.variable }).then(onClose)}
      onClose={onClose}
    >
      <p>{t('providerKeys.removeText', { ...stored })}</p>
    </ConfirmDialog>
  )
}
