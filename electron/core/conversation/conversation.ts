import { compressSession, type Steering, type TurnEnd, type TurnRequest } from '#core/agent'
import { defaultFolder, loadSettings, type Profile, type Settings } from '#core/config'
import { endpointFor, settleChoice, type Endpoint, type ModelOverrides } from '#core/models'
import { InFlight } from '#core/platform'
import { chooseModel, getSession, isUsersOwn, listMessages } from '#core/sessions'
import { Processes, SessionRuntime } from '#core/tools'
import { brokeOff, type Retrial } from '#shared/chat'
import type { ModelChoice } from '#shared/models'
import { failure } from '#shared/problems'
import type { ShownDiffs } from './approval-commands.ts'
import { startTurn } from './start-turn.ts'
import type { ChatOptions, Said, Turn } from './types.ts'

const anyOf = (...signals: (AbortSignal | undefined)[]) =>
  AbortSignal.any(signals.filter((signal) => signal !== undefined))

/** One chat, for every surface. It has no session until its first message, unless it resumes one. */
export class Conversation implements AsyncDisposable {
  readonly profile: Profile
  readonly runtime = new SessionRuntime()
  readonly shown: ShownDiffs
  sessionId?: string
  /** The model chosen before the session exists. */
  choice?: ModelChoice
  /** Command-line overrides, which win over `choice` until the user chooses another model. */
  flags: ModelOverrides
  private readonly options: ChatOptions
  private readonly running = new Set<AbortController>()
  private readonly unfinished = new InFlight()
  private readonly closer = new AbortController()
  private readonly closing: AbortSignal
  private readonly steering: Steering[] = []
  private skills?: readonly string[]

  constructor(profile: Profile, options: ChatOptions) {
    this.profile = profile
    this.options = options
    this.closing = anyOf(this.closer.signal, options.closesWith)
    this.shown = options.shown ?? new Map()
    this.sessionId = options.resume
    this.choice = options.choice
    this.flags = options.model ?? {}
    this.skills = options.skills
    this.runtime.onProcesses = () => this.sessionId && options.onProcesses?.(this.sessionId)
  }

  get isBusy(): boolean {
    return this.running.size > 0
  }

  settings(): Promise<Settings> {
    return loadSettings(this.profile, this.options)
  }

  async endpoint(settings: Settings): Promise<Endpoint> {
    return endpointFor(settings, await this.chosen(), this.flags)
  }

  /** Resolves once the message is stored and the turn runs. If it throws, the text was not taken. */
  send(said: Said, signal?: AbortSignal): Promise<Turn> {
    return this.unfinished.add(this.begin(said, signal))
  }

  /** Gives the running turn a message after its next round of tools. False if there is none to take it. */
  steer(said: Steering): boolean {
    if (this.isBusy) this.steering.push(said)
    return this.isBusy
  }

  /** Withdraws the steering messages that the model has not been sent. */
  takeBack(): Steering[] {
    return this.steering.splice(0)
  }

  get processes(): Processes {
    return this.runtime.part(Processes)
  }

  async folder(settings: Settings): Promise<string> {
    return (
      this.options.cwd ??
      (this.sessionId
        ? (await getSession(this.profile, this.sessionId)).cwd
        : defaultFolder(this.profile, settings))
    )
  }

  stop(): void {
    for (const stop of this.running) stop.abort()
  }

  /** What to send to retry the last turn. An interrupted turn continues, and any other starts over. */
  async retrial(): Promise<Retrial | undefined> {
    if (this.isBusy) throw failure('turnRunning')
    const history = this.sessionId ? await listMessages(this.profile, this.sessionId) : []
    const asked = history.findLast(isUsersOwn)
    if (!asked) return undefined
    if (brokeOff(history)) return { said: {}, usedTools: false }
    const usedTools = history.some(({ id, role }) => id > asked.id && role === 'tool')
    return { said: { text: asked.text, replaces: asked.id }, usedTools }
  }

  /** Without `wanted`, goes back to the profile's model. Throws at once if the model is unusable. */
  async chooseModel(wanted?: Partial<ModelChoice> & { model: string }): Promise<void> {
    const [settings, { flags }] = [await this.settings(), this]
    // An address from the command line stays in force, and is never stored.
    if (wanted && flags.baseUrl && !wanted.provider) {
      endpointFor(settings, undefined, { ...flags, model: wanted.model })
      this.flags = { ...flags, model: wanted.model }
      return
    }
    const provider = wanted?.provider ?? flags.provider
    const choice = wanted && settleChoice(settings, { ...wanted, provider }, await this.chosen())
    if (this.sessionId) await chooseModel(this.profile, this.sessionId, choice)
    this.choice = choice
    this.flags = {}
  }

  compress(signal?: AbortSignal) {
    return this.act(compressSession, signal)
  }

  /** Runs other work on the session, such as compression, so that it shows as busy and can be stopped. */
  async act<Value>(
    action: (profile: Profile, id: string, work: TurnRequest) => Promise<Value>,
    signal?: AbortSignal,
  ): Promise<Value> {
    if (!this.sessionId) throw failure('nothingToCompress')
    if (this.isBusy) throw failure('turnRunning')
    const { request, done } = this.startWork(signal)
    const acting = action(this.profile, this.sessionId, request).finally(() => {
      done()
      this.takeBack()
    })
    const result = this.unfinished.add(acting)
    // A failure is reported through the returned promise, not through `onWork`.
    const ending = (): TurnEnd => ({ status: request.signal.aborted ? 'stopped' : 'done' })
    this.options.onWork?.(this.sessionId, result.then(ending, ending))
    return result
  }

  /** Waits for the turn and its background review, then ends the session's processes. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.unfinished.settled()
    await this.runtime.dispose()
  }

  /** Stops the turn and its background review, then disposes of the conversation. */
  close(): Promise<void> {
    this.closer.abort()
    return this[Symbol.asyncDispose]()
  }

  private async chosen(): Promise<ModelChoice | undefined> {
    return this.sessionId ? (await getSession(this.profile, this.sessionId)).choice : this.choice
  }

  private startWork(given?: AbortSignal) {
    const stop = new AbortController()
    this.running.add(stop)
    const request: TurnRequest = {
      onEvent() {},
      ...this.options,
      signal: anyOf(stop.signal, this.closing, given),
      runtime: this.runtime,
      resume: this.sessionId,
      choice: this.choice,
      model: this.flags,
      skills: this.skills,
      takeSteering: () => this.takeBack(),
    }
    return { request, done: () => void this.running.delete(stop) }
  }

  private async begin(
    { text, attachments, replaces, continueWith }: Said,
    signal?: AbortSignal,
  ): Promise<Turn> {
    const { request, done } = this.startWork(signal)
    const turn = await startTurn(
      this.profile,
      { ...request, text, attachments, replaces, continueWith },
      this.closing,
      done,
    ).catch(async (error: unknown) => {
      // The servers that were started for a session which never opened have no owner.
      if (!this.sessionId) await this.runtime.dispose()
      throw error
    })
    this.sessionId = turn.session.id
    this.skills = undefined
    void this.unfinished.add(turn.reviewed)
    this.options.onWork?.(turn.session.id, turn.ended)
    return turn
  }
}
