// The open conversation, with what the terminal shows of it. Nothing here draws.
import { contextTokens, draftPrefix, skillsFor } from '#core/agent'
import type { Profile } from '#core/config'
import { Conversation, type ChatOptions, type Said, type Turn } from '#core/conversation'
import type { ModelOverrides } from '#core/models'
import { getSession, listMessages } from '#core/sessions'
import { prefixTokens, type Prefix, type Session, type StoredMessage } from '#shared/chat'
import { attempt } from '#shared/problems'
import { shellWord } from '../lib/output.ts'
import type { ChatSetup } from './setup.ts'

export const SOURCE = 'tui'

type Hooks = Pick<ChatOptions, 'onEvent' | 'ask' | 'onReview' | 'onProcesses'>

export class OpenChat {
  readonly profile: Profile
  readonly options: ChatSetup['options']
  conversation: Conversation
  /** Set once there is a screen. */
  hooks: Hooks = {}
  /** There is none until the first message. */
  session?: Session
  history: StoredMessage[] = []
  /** The session's, or the one that it would get. */
  prefix?: Prefix
  private readonly namesProfile: boolean
  private readonly shown = new Map<string, string>()
  private readonly closing = new AbortController()

  constructor({ profile, namesProfile, options, resume }: ChatSetup) {
    this.namesProfile = namesProfile
    this.profile = profile
    this.options = { ...options, source: SOURCE }
    this.conversation = this.converse(options.model, resume)
  }

  /** It fails now if a skill that was asked for cannot load. */
  async load(conversation = this.conversation): Promise<void> {
    const { profile, options } = this
    const settings = await conversation.settings()
    const session = conversation.sessionId ? await getSession(profile, conversation.sessionId) : undefined
    if (session) await skillsFor(profile, settings, { named: options.skills, cwd: options.cwd }, session)
    const endpoint = await attempt(() => conversation.endpoint(settings))
    this.prefix =
      session?.prefix ??
      (
        await draftPrefix(profile, settings, {
          ...options,
          endpoint: endpoint.ok ? endpoint.value : undefined,
        })
      ).prefix
    this.history = session ? await listMessages(profile, session.id) : []
    this.session = session
    this.conversation = conversation
  }

  /** Resolves to the conversation that it has left, whose background review may still run. */
  async startOver(): Promise<Conversation> {
    const left = this.conversation
    await this.load(this.converse(left.flags))
    return left
  }

  async send(said: Said, signal: AbortSignal): Promise<Turn> {
    const turn = await this.conversation.send(said, signal)
    this.session = turn.session
    this.prefix = turn.session.prefix
    return turn
  }

  close(): Promise<void> {
    this.closing.abort()
    return this.conversation.close()
  }

  contextUsed(): number {
    const { session, history, prefix } = this
    return session ? contextTokens({ session, history }) : prefix ? prefixTokens(prefix) : 0
  }

  /** With the flags that a session does not store, except --yolo. */
  resumeCommand(): string | undefined {
    const [model, { ignoreUserConfig }] = [this.conversation.flags, this.options]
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

  private converse(model: ModelOverrides, resume?: string): Conversation {
    return new Conversation(this.profile, {
      ...this.options,
      model,
      resume,
      shown: this.shown,
      closesWith: this.closing.signal,
      ask: async (...question) => (await this.hooks.ask?.(...question)) ?? 'deny',
      onProcesses: (sessionId) => this.hooks.onProcesses?.(sessionId),
      onReview: (review) => this.hooks.onReview?.(review),
      onEvent: (event, sessionId) => {
        if (event.type === 'message') this.history.push(event.message)
        if (event.type === 'rewound') this.history = this.history.filter(({ id }) => id < event.from)
        this.hooks.onEvent?.(event, sessionId)
      },
    })
  }
}
