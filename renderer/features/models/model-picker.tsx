import './model-settings.css'
import { Command } from 'cmdk'
import { Check, LoaderCircle } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { call, say, sayFix, t, useAction, useRemote } from '#renderer/lib'
import { Dialog, ProblemNotice, SearchList, Unloaded } from '#renderer/ui'
import {
  BUILT_IN,
  CUSTOM,
  modelLabel,
  type Effort,
  type ModelChoice,
  type ProviderStatus,
} from '#shared/models'
import { EffortControl } from './effort-control.tsx'

/** Limits the models per provider, since a router lists hundreds. */
const SHOWN = 40

interface PickerProps {
  profile: string
  /** Undefined for the new chat. */
  sessionId?: string
  /** Set when the caller stores the choice itself, instead of a chat. */
  held?: { title: string; choice?: ModelChoice; onChoose(this: void, choice?: ModelChoice): void }
  onClose(this: void): void
}

function matches(search: string, ...names: string[]): boolean {
  const text = names.join(' ').toLowerCase()
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word))
}

export function ModelPicker({ profile, sessionId, held, onClose }: PickerProps) {
  const status = useRemote('profile.status', { profile })
  const providers = useRemote('model.providers', { profile }, ['config'])
  const conversation = useRemote('session.read', sessionId ? { profile, sessionId } : undefined, ['sessions'])
  const draft = useRemote('session.draft', sessionId || held ? undefined : { profile }, ['config'])
  const [typed, setTyped] = useState('')
  // Local servers that the profile does not use are called only when the user asks.
  const [asked, setAsked] = useState<string[]>([])
  const action = useAction()

  const search = typed.trim()
  const current = held ? held.choice : sessionId ? conversation.value?.session.choice : draft.value?.choice
  const own = status.value?.model
  const choose = (choice?: ModelChoice) =>
    action.run(async () => {
      if (held) held.onChoose(choice)
      else await call('session.setModel', { profile, sessionId, choice })
      onClose()
    })
  // An effort belongs to a model, so setting one also keeps the chat on the profile's present model.
  const setEffort = (effort?: Effort) =>
    action.run(
      () =>
        call('session.setModel', {
          profile,
          sessionId,
          choice: { model: own?.model ?? '', ...current, effort },
        }),
      `effort ${effort}`,
    )

  // A server without a name goes by its address.
  const all = (providers.value ?? []).map((provider) =>
    provider.id === CUSTOM.id
      ? { ...provider, name: URL.parse(provider.baseUrl)?.host ?? t('model.ownServer') }
      : provider.id === BUILT_IN.id
        ? { ...provider, name: t('local.provider') }
        : provider,
  )
  const inUse = current?.provider ?? own?.provider
  const isElsewhere = current?.address && current.address !== all.find(({ id }) => id === inUse)?.baseUrl
  const listed = all
    .filter(({ id, isSetUp }) => isSetUp || asked.includes(id) || id === inUse)
    .toSorted((one, other) => Number(other.id === inUse) - Number(one.id === inUse))
  const usable = listed.filter(({ id, problem }) => !problem && id !== BUILT_IN.id)
  const unasked = all.filter(
    (provider) =>
      provider.kind === 'local' &&
      !provider.problem &&
      !listed.some(({ baseUrl }) => baseUrl === provider.baseUrl) &&
      matches(search, provider.name),
  )

  return (
    <Dialog
      title={held?.title ?? t(sessionId ? 'modelPicker.title' : 'modelPicker.titleNew')}
      onClose={onClose}
    >
      <SearchList className="model-picker" label={t('modelPicker.search')} typed={typed} onType={setTyped}>
        <ProblemNotice problem={action.problem ?? own?.problem} tone={action.problem ? 'bad' : 'warn'} />
        <Command.List label={t('modelPicker.models')}>
          {own && providers.value ? (
            <>
              {!own.problem && !search && (
                <Row value="profile" isCurrent={!current} onSelect={() => choose()}>
                  {t('modelPicker.profileModel', { model: modelLabel(own) })}
                </Row>
              )}
              {isElsewhere && !search && (
                <Row value="elsewhere" isCurrent onSelect={onClose}>
                  {t('modelPicker.elsewhere', { ...current })}
                </Row>
              )}
              {listed.map((provider) => (
                <ProviderModels key={provider.id} {...{ profile, provider, search, current, choose }} />
              ))}
              {unasked.length > 0 && (
                <Command.Group heading={t('model.groups.local')}>
                  {unasked.map(({ id, name }) => (
                    <Row key={id} value={`ask ${id}`} onSelect={() => setAsked([...asked, id])}>
                      {t('modelPicker.look', { name })}
                    </Row>
                  ))}
                </Command.Group>
              )}
              {search && usable.length > 0 && (
                <Command.Group heading={t('modelPicker.unlisted')}>
                  {usable.map(({ id, name }) => (
                    <Row
                      key={id}
                      value={`typed ${id}`}
                      onSelect={() => choose({ provider: id, model: search })}
                    >
                      {t('modelPicker.useTyped', { model: search, name })}
                    </Row>
                  ))}
                </Command.Group>
              )}
              <Command.Empty className="model-note muted">{t('common.noMatch')}</Command.Empty>
            </>
          ) : (
            <Unloaded problem={status.problem ?? providers.problem} />
          )}
        </Command.List>
      </SearchList>
      {!held && <EffortControl profile={profile} choice={current} onChange={setEffort} />}
      <div className="muted small">
        {!held && <p>{t('modelPicker.cache')}</p>}
        <p>{t('modelPicker.more')}</p>
      </div>
    </Dialog>
  )
}

interface ProviderModelsProps {
  profile: string
  provider: ProviderStatus
  search: string
  current?: ModelChoice
  choose(this: void, choice: ModelChoice): void
}

function ProviderModels({ profile, provider, search, current, choose }: ProviderModelsProps) {
  const { id, name } = provider
  const offered = useRemote('model.offered', provider.problem ? undefined : { profile, provider: id })
  const problem = provider.problem ?? offered.problem
  const isHere = current?.provider === id && (current.address ?? provider.baseUrl) === provider.baseUrl
  const chosen = isHere ? current.model : undefined
  const found = [...new Set([...(chosen ? [chosen] : []), ...(offered.value ?? [])])].filter((model) =>
    matches(search, name, model),
  )
  const isLoading = !problem && !offered.value
  if (found.length === 0 && !isLoading && !matches(search, name)) return null

  return (
    <Command.Group heading={name} value={id}>
      {found.slice(0, SHOWN).map((model) => (
        <Row
          key={model}
          value={`model ${id} ${model}`}
          isCurrent={model === chosen}
          onSelect={() => choose(model === chosen && current ? current : { provider: id, model })}
        >
          {modelLabel({ provider: id, model })}
        </Row>
      ))}
      {found.length > SHOWN && (
        <p className="model-note muted">{t('modelPicker.hidden', { count: found.length - SHOWN })}</p>
      )}
      {offered.value?.length === 0 && <p className="model-note muted">{t('model.found', { count: 0 })}</p>}
      {isLoading && (
        <p className="model-note muted row">
          <LoaderCircle className="spin" />
          {t('common.loading')}
        </p>
      )}
      {problem && (
        <div className="model-note small">
          <p className="warn">{say(problem)}</p>
          <p className="muted">{sayFix(problem)}</p>
        </div>
      )}
    </Command.Group>
  )
}

interface RowProps {
  value: string
  isCurrent?: boolean
  onSelect(this: void): void
  children: ReactNode
}

function Row({ isCurrent, children, ...rest }: RowProps) {
  return (
    <Command.Item className="row" {...rest}>
      <span className="grow clip">{children}</span>
      {isCurrent && (
        <span className="row small">
          <Check />
          {t('modelPicker.current')}
        </span>
      )}
    </Command.Item>
  )
}
