import { useState } from 'react'
import { call, preventingDefault, t, useAction } from '#renderer/lib'
import { Button, Choice, ProblemNotice, TextField } from '#renderer/ui'
import {
  HOSTED_AT,
  isHosted,
  EXTERNAL_PROVIDER_NAMES,
  EXTERNAL_PROVIDERS,
  externalProviderOf,
  type ExternalDraft,
  type ExternalStatus,
} from '#shared/external-memory'
import { ConsentDialog, type Asked } from './consent-dialog.tsx'

/** Nothing is saved until the user has agreed in the dialog that this opens. */
export function ProviderForm({ profile, status }: { profile: string; status: ExternalStatus }) {
  // Holds only the edited fields, so that the others follow the config files.
  const [typed, setTyped] = useState<Partial<ExternalDraft>>({})
  const [asked, setAsked] = useState<Asked>()
  const { run, busy, problem, clear } = useAction()

  const provider = typed.provider ?? externalProviderOf(status.provider) ?? 'mem0'
  const saved = status.saved[provider]
  const savedAddress = !saved || isHosted(saved) ? '' : saved.address
  const { address = savedAddress, user = saved?.user ?? '', key = '' } = typed
  const hasKey = status.keySource && status.destination?.provider === provider && address === savedAddress

  function change(to: Partial<ExternalDraft>) {
    setTyped(to)
    clear()
  }
  async function review() {
    const draft = { provider, address, user, key: key || undefined }
    setAsked({ draft, terms: await call('recall.terms', { profile, draft }) })
  }
  const inputFor = (field: 'address' | 'user' | 'key') => ({
    type: field === 'key' ? 'password' : 'text',
    autoComplete: 'off',
    spellCheck: false,
    onChange: (value: string) => change({ ...typed, [field]: value }),
  })

  return (
    <>
      <form className="stack recall-form" onSubmit={preventingDefault(() => run(review))}>
        <Choice
          label={t('recall.provider')}
          value={provider}
          options={EXTERNAL_PROVIDERS}
          name={(option) => EXTERNAL_PROVIDER_NAMES[option]}
          // A key typed for one provider is not carried to the other.
          onChange={(chosen) => chosen !== provider && change({ provider: chosen })}
        />
        <TextField
          label={t('recall.address')}
          hint={t('recall.addressHint')}
          value={address}
          placeholder={HOSTED_AT[provider]}
          {...inputFor('address')}
        />
        <TextField
          label={t('recall.key')}
          hint={t('recall.keyHint')}
          value={key}
          placeholder={hasKey ? t('recall.keyStored') : undefined}
          {...inputFor('key')}
        />
        <TextField label={t('recall.user')} hint={t('recall.userHint')} value={user} {...inputFor('user')} />
        <ProblemNotice problem={problem} />
        <div className="row">
          <Button type="submit" tone={status.state === 'on' ? undefined : 'primary'} busy={busy}>
            {t('recall.review')}
          </Button>
        </div>
      </form>
      {asked && (
        <ConsentDialog
          profile={profile}
          {...asked}
          onClose={() => setAsked(undefined)}
          onAgreed={() => {
            setAsked(undefined)
            setTyped({})
          }}
        />
      )}
    </>
  )
}
