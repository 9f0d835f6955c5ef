import { t } from '#renderer/lib'
import { CUSTOM, type ProviderStatus } from '#shared/models'

const GROUPS = ['setUp', 'local', 'hosted'] as const

const groupOf = ({ isSetUp, kind }: ProviderStatus) => (isSetUp ? 'setUp' : kind)

/** The options of a select: first what the profile already uses, then the rest by name. */
export function ProviderOptions({ providers }: { providers: ProviderStatus[] }) {
  return GROUPS.map((group) => {
    const members = providers.filter((provider) => groupOf(provider) === group)
    if (group === 'hosted') members.sort((one, other) => one.name.localeCompare(other.name))
    return (
      members.length > 0 && (
        <optgroup key={group} label={t(`model.groups.${group}`)}>
          {members.map(({ id, name }) => (
            <option key={id} value={id}>
              {id === CUSTOM.id ? t('model.custom') : name}
            </option>
          ))}
        </optgroup>
      )
    )
  })
}
