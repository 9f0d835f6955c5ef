import { useState } from 'react'
import { reload, t } from '#renderer/lib'
import { Heading, Unloaded } from '#renderer/ui'
import { BUILT_IN } from '#shared/models'
import type { ProfileStatus } from '#shared/profiles'
import { BuiltInNotice } from './built-in-notice.tsx'
import { useOverview } from './local/local-models.tsx'
import { ServerFinder } from './local/server-finder.tsx'
import { ModelForm } from './model-form.tsx'

/** The form always shows the model that is shared with Hermes, even while the built-in one stands in for it. */
export function ModelSection({ status }: { status: ProfileStatus }) {
  const profile = status.id
  const isBuiltIn = status.model.provider === BUILT_IN.id
  const overview = useOverview(profile)
  const shared = isBuiltIn ? overview.value?.otherwise : status.model
  // A model chosen beside the form replaces what the form holds.
  const [formKey, setFormKey] = useState(0)
  const refill = () => void reload('profile.status', { profile }).then(() => setFormKey(formKey + 1))

  return (
    <section className="stack">
      <Heading title={t('settings.model')} about={t('settings.sharedWithHermes', { profile })} />
      {isBuiltIn && <BuiltInNotice status={status} />}
      {shared ? (
        <ModelForm key={formKey} status={{ ...status, model: shared }} />
      ) : (
        <Unloaded problem={overview.problem} />
      )}
      <ServerFinder profile={profile} onUsed={refill} />
    </section>
  )
}
