import './model-settings.css'
import { List, PlugZap } from 'lucide-react'
import { useId, useState } from 'react'
import { call, preventingDefault, refresh, say, t, useAction, useRemote } from '#renderer/lib'
import { Button, Field, Notice, ProblemNotice, SelectField, TextField, Unloaded } from '#renderer/ui'
import { BUILT_IN, CHATGPT, CUSTOM, PROVIDERS, type ModelDraft, type ProviderStatus } from '#shared/models'
import { phrase } from '#shared/problems'
import type { ModelStatus, ProfileStatus } from '#shared/profiles'
import { ModelCheckButton } from './model-check.tsx'
import { ProviderOptions } from './model-provider-options.tsx'
import { SignIns } from './sign-in.tsx'

function draftOf({ provider, baseUrl, model }: ModelStatus, providers: ProviderStatus[]): ModelDraft {
  // Ollama and llama.cpp are stored as `custom`, and known again by their address.
  const local =
    provider === CUSTOM.id
      ? providers.find((known) => known.kind === 'local' && known.baseUrl === baseUrl)
      : undefined
  const chosen =
    local ??
    providers.find(({ id }) => id === provider) ??
    providers.find(({ isSetUp }) => isSetUp) ??
    PROVIDERS[0] ??
    CUSTOM
  return { provider: chosen.id, baseUrl: baseUrl || chosen.baseUrl, model, key: '' }
}

interface ModelFormProps {
  status: ProfileStatus
  /** Saving tests the connection first. */
  firstRun?: boolean
}

export function ModelForm(props: ModelFormProps) {
  const { value, problem } = useRemote('model.providers', { profile: props.status.id }, ['config'])
  const servers = value?.filter(({ id }) => id !== BUILT_IN.id)
  return servers ? <LoadedForm {...props} providers={servers} /> : <Unloaded problem={problem} />
}

function LoadedForm({ status, firstRun, providers }: ModelFormProps & { providers: ProviderStatus[] }) {
  const profile = status.id
  // Until it is touched, the form follows config.yaml.
  const [draft = draftOf(status.model, providers), setDraft] = useState<ModelDraft>()
  const [models, setModels] = useState<string[]>([])
  const [outcome, setOutcome] = useState<{ text: string; tone: 'good' | 'warn' }>()
  const [doing, setDoing] = useState<'list' | 'test' | 'save'>()
  const action = useAction()
  const modelsId = useId()
  const providerOf = (wanted: string) => providers.find(({ id }) => id === wanted)
  const provider = providerOf(draft.provider)
  const isNamed = provider?.kind === 'named'
  const isPlan = draft.provider === CHATGPT.id
  const takesKey = isNamed
    ? provider.keyName
    : !isPlan && !(provider?.signIn?.isSignedIn && provider.baseUrl === draft.baseUrl)
  const isCloud = ['bedrock', 'vertex'].includes(draft.provider)
  const hasStoredKey = [status.model, provider].some(
    (known) => known?.hasKey && known.baseUrl === draft.baseUrl,
  )
  // The first-run screen shows this problem above the form.
  const configProblem =
    firstRun || status.broken || status.model.problem?.code === 'noModel' ? undefined : status.model.problem

  function change(changes: Partial<ModelDraft>) {
    setDraft({ ...draft, ...changes })
    setOutcome(undefined)
    action.clear()
  }
  function perform(what: typeof doing, work: () => Promise<typeof outcome>) {
    action.run(async () => {
      setDoing(what)
      setOutcome(undefined)
      setOutcome(await work())
    })
  }
  const list = (asked = draft) =>
    perform('list', async () => {
      const found = await call('model.list', { profile, draft: asked })
      setModels(found)
      if (found.length === 1)
        setDraft((current = asked) => ({ ...current, model: current.model || found.join('') }))
      return { text: t('model.found', { count: found.length }), tone: 'good' }
    })
  const test = () =>
    perform('test', async () => {
      const { ms, calledTool } = await call('model.test', { profile, draft })
      const text = t('model.works', { ms })
      return calledTool
        ? { text, tone: 'good' }
        : { text: `${text} ${say(phrase('testMadeNoCall'))}`, tone: 'warn' }
    })
  function switchProvider({ id, baseUrl }: ProviderStatus) {
    const signedIn = { provider: id, baseUrl, model: draft.provider === id ? draft.model : '', key: '' }
    setDraft(signedIn)
    list(signedIn)
  }
  const save = () =>
    perform('save', async () => {
      if (firstRun) await call('model.test', { profile, draft })
      const moved = await call('model.save', { profile, draft })
      await refresh(profile, ['config'])
      setDraft((current) => (current === draft ? undefined : current && { ...current, key: '' }))
      return { text: moved ? `${t('model.saved')} ${say(moved)}` : t('model.saved'), tone: 'good' }
    })

  return (
    <form className="model-form stack" onSubmit={preventingDefault(save)}>
      <ProblemNotice tone="warn" problem={configProblem} />
      <SignIns profile={profile} providers={providers} onSignedIn={switchProvider} />
      <SelectField
        label={t('model.provider')}
        value={draft.provider}
        onChange={(value) => {
          change({ provider: value, baseUrl: providerOf(value)?.baseUrl ?? '', model: '', key: '' })
          setModels([])
        }}
      >
        <ProviderOptions providers={providers} />
      </SelectField>
      <TextField
        label={t('model.address')}
        hint={isNamed ? t('model.addressInConfig') : undefined}
        spellCheck={false}
        placeholder="http://127.0.0.1:8000/v1"
        readOnly={isNamed || isPlan}
        value={draft.baseUrl}
        onChange={(value) => change({ baseUrl: value })}
      />
      {takesKey && (
        <TextField
          label={t('model.key')}
          hint={t(isCloud ? 'model.cloudKeyHint' : 'model.keyHint')}
          type="password"
          placeholder={
            hasStoredKey ? t('model.keyStored') : provider?.kind === 'local' ? t('model.keyOptional') : ''
          }
          value={draft.key}
          onChange={(value) => change({ key: value })}
        />
      )}
      <Field label={t('model.model')}>
        {(id) => (
          <div className="row wrap">
            <input
              id={id}
              className="input model-name"
              spellCheck={false}
              list={modelsId}
              value={draft.model}
              onChange={(event) => change({ model: event.target.value })}
            />
            <Button icon={List} busy={action.busy && doing === 'list'} onClick={() => list()}>
              {t('model.list')}
            </Button>
          </div>
        )}
      </Field>
      <datalist id={modelsId}>
        {models.map((model) => (
          <option key={model}>{model}</option>
        ))}
      </datalist>
      <div className="row wrap">
        <Button
          type="submit"
          tone="primary"
          icon={firstRun ? PlugZap : undefined}
          busy={action.busy && doing === 'save'}
          disabled={!draft.model.trim()}
        >
          {t(firstRun ? 'model.testAndStart' : 'common.save')}
        </Button>
        {!firstRun && (
          <Button
            icon={PlugZap}
            busy={action.busy && doing === 'test'}
            disabled={!draft.model.trim()}
            onClick={test}
          >
            {t('model.test')}
          </Button>
        )}
        <ModelCheckButton profile={profile} draft={draft} />
      </div>
      <ProblemNotice problem={action.problem} isInForm />
      {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
    </form>
  )
}
