// The open chat, as the core knows it. Nothing here draws.
import {
  beginTurn,
  compressSession,
  contextTokens,
  draftPrefix,
  skillsFor,
  type Turn,
  type TurnRequest,
} from '#core/agent'
import { loadSettings, type Profile, type Settings } from '#core/config'
import { endpointFor, settleChoice, type Endpoint } from '#core/models'
import { chooseModel, getSession, listMessages } from '#core/sessions'
import {
  brokeOff,
  prefixTokens,
  type Prefix,
  type Session,
  type StoredMessage,
  type TurnEvent,
} from '#shared/chat'
import type { ModelChoice } from '#shared/models'
import { failure } from '#shared/problems'
import { shellWord } from '../lib/output.ts'
import type { ChatSetup } from './setup.ts'

export const SOURCE = 'tui'

export type Said = Pick<TurnRequest, 'text' | 'replaces'>
type Hooks = Pick<TurnRequest, 'signal' | 'onEvent' | 'ask' | 'onReview'>

export class Conversation {
  readonly profile: Profile
  readonly options: ChatSetup['options']
  /** There is none until the first message. */
  session?: Session
  history: StoredMessage[] = []
  /** The session's, or the one that it would get. */
  prefix?: Prefix
  private readonly namesProfile: boolean
  private choice?: ModelChoice
  private hasSkills = false

  constructor({ profile, namesProfile, options }: ChatSetup) {
    this.namesProfile = namesProfile
    this.profile = profile
    this.options = { ...options, source: SOURCE }
  }

  settings(): Promise<Settings> {
    return loadSettings(this.profile, this.options)
  }

  endpoint(settings: Settings): Endpoint {
    return endpointFor(settings, this.choice, this.options.model)
  }

  /** A stored session, or else a new one. It fails now if a skill that was asked for cannot load. */
  async open(id?: string): Promise<void> {
    const { profile, options } = this
    const settings = await this.settings()
    const session = id === undefined ? undefined : await getSession(profile, id)
    if (session) await skillsFor(profile, settings, { named: options.skills, cwd: options.cwd }, session)
    this.prefix = session?.prefix ?? (await draftPrefix(profile, settings, options)).prefix
    this.history = session ? await listMessages(profile, session.id) : []
    this.session = session
    this.choice = session?.choice
    this.hasSkills = false
  }

  async begin(said: Said, hooks: Hooks): Promise<Turn> {
    const turn = await beginTurn(this.profile, {
      ...this.options,
      ...said,
      ...this.following(hooks),
      resume: this.session?.id,
      choice: this.choice,
      skills: this.hasSkills ? undefined : this.options.skills,
    })
    this.session = turn.session
    this.prefix = turn.session.prefix
    this.choice = turn.session.choice
    this.hasSkills = true
    return turn
  }

  /** What asks for the last answer again. */
  async retrial(): Promise<(Said & { usedTools?: boolean }) | undefined> {
    // The window may have added to the session.
    if (this.session) this.history = await listMessages(this.profile, this.session.id)
    const said = this.history.findLast((message) => message.role === 'user')
    if (!said) return undefined
    if (brokeOff(this.history)) return {}
    const usedTools = this.history.some(({ id, role }) => id > said.id && role === 'tool')
    return { text: said.text, replaces: said.id, usedTools }
  }

  compress(hooks: Hooks): ReturnType<typeof compressSession> {
    if (!this.session) throw failure('nothingToCompress')
    return compressSession(this.profile, this.session.id, { ...this.options, ...this.following(hooks) })
  }

  /** A model that cannot be used is refused now, not at the next message. */
  async chooseModel({ model, provider }: { model: string; provider?: string }): Promise<void> {
    const settings = await this.settings()
    const flags = this.options.model
    // The address on the command line goes on holding, and is not stored.
    if (flags.baseUrl && !provider) {
      endpointFor(settings, undefined, { ...flags, model })
      this.options.model = { ...flags, model }
      return
    }
    const choice = settleChoice(settings, { model, provider: provider ?? flags.provider }, this.choice)
    if (this.session) await chooseModel(this.profile, this.session.id, choice)
    this.choice = choice
    this.options.model = { model: undefined, provider: undefined, baseUrl: undefined }
  }

  contextUsed(): number {
    const { session, history, prefix } = this
    return session ? contextTokens({ session, history }) : prefix ? prefixTokens(prefix) : 0
  }

  /** With the flags that a session does not store, except --yolo. */
  resumeCommand(): string | undefined {
    const { model, ignoreUserConfig } = this.options
    const flag = (name: string, value?: string) => (value ? [name, shellWord(value)] : [])
    return (
      this.session &&
      [
        'talaria',
        flag('-p', this.namesProfile ? this.profile.id : undefined),
        'chat',
        flag('--resume', this.session.id),
        flag('-m', model.model),
        flag('--provider', model.provider),
        flag('--base-url', model.baseUrl),
        ignoreUserConfig ? '--ignore-user-config' : [],
      ]
        .flat()
        .join(' ')
    )
  }

  private following(hooks: Hooks): Hooks {
    const onEvent = (event: TurnEvent, sessionId: string) => {
      if (event.type === 'message') this.history.push(event.message)
      if (event.type === 'rewound') this.history = this.history.filter(({ id }) => id < event.from)
      hooks.onEvent(event, sessionId)
    }
    return { ...hooks, onEvent }
  }
}
