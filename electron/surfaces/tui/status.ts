// What the footer and the completions know of the home, kept up with the disk.
import { findDrift } from '#core/agent'
import { listPending } from '#core/changes'
import type { Settings } from '#core/config'
import { watchHome } from '#core/config/watch.ts'
import { quickCommands } from '#core/conversation'
import { readMemoryFiles } from '#core/memory'
import { contextWindow } from '#core/models'
import type { Watcher } from '#core/platform'
import { loadCatalog, skillRoots, type Skill } from '#core/skills'
import { watchSkills } from '#core/skills/watch.ts'
import type { PendingItem } from '#shared/changes'
import type { Completion } from '#shared/chat'
import type { MemoryFile } from '#shared/memory-editor'
import { attempt, logged } from '#shared/problems'
import type { OpenChat } from './open-chat.ts'

const SETTLE_MS = 100

export class Status {
  memory: MemoryFile[] = []
  pending: PendingItem[] = []
  skills: Skill[] = []
  quick: Completion[] = []
  /** How many background commands are running. */
  processes = 0
  /** The parts of the prefix that have changed on disk. */
  drifted: string[] = []
  isConfigBroken = false
  model?: string
  window?: number
  contextUsed = 0
  cachedPercent?: number
  private readonly chat: OpenChat
  private readonly changed: () => void
  private watchers: Watcher[] = []
  private timer?: NodeJS.Timeout
  private reading: Promise<unknown> = Promise.resolve()
  private isClosed = false

  constructor(chat: OpenChat, changed: () => void) {
    this.chat = chat
    this.changed = changed
  }

  watch(settings: Settings): void {
    const { profile } = this.chat
    const touch = () => this.touch()
    // Without a watch, the footer is still brought up to date after each turn and command.
    const events = { ready: touch, error: () => undefined }
    this.watchers = [
      watchSkills(profile.host, skillRoots(profile, settings), { ...events, change: touch }),
      watchHome(profile.host, {
        ...events,
        change: (id, area) => {
          if (id === profile.id && area !== 'sessions') touch()
        },
      }),
    ]
  }

  touch(): void {
    if (!this.isClosed) this.timer ??= setTimeout(() => void this.refresh(), SETTLE_MS)
  }

  async refresh(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    await (this.reading = this.reading.then(() => attempt(() => this.read())))
    this.changed()
  }

  async close(): Promise<void> {
    this.isClosed = true
    clearTimeout(this.timer)
    await Promise.all(this.watchers.map((watcher) => watcher.close()))
  }

  /** A part that cannot be read does not hold up the others. A turn or a command will say why. */
  private async read(): Promise<void> {
    const { chat } = this
    const { profile, session, history, options } = chat
    const settings = await chat.conversation.settings()
    this.quick = quickCommands(settings)
    this.processes = chat.conversation.processes.running().length
    this.isConfigBroken = settings.broken !== undefined
    this.memory = Object.values(await readMemoryFiles(profile, settings))
    this.contextUsed = chat.contextUsed()
    const counted = history.findLast((message) => message.role === 'assistant' && message.usage.input > 0)
    const usage = counted?.role === 'assistant' ? counted.usage : undefined
    this.cachedPercent = usage && Math.floor((100 * usage.cacheRead) / usage.input)

    const endpoint = await attempt(() => chat.conversation.endpoint(settings))
    const model = endpoint.ok ? endpoint.value.model : undefined
    if (model !== this.model) this.window = undefined
    this.model = model
    // Not awaited: it may have to ask the server.
    if (endpoint.ok) {
      void contextWindow(profile.host, endpoint.value).then((window) => {
        if (model === this.model) this.window = window
        this.changed()
      })
    }

    this.pending = await listPending(profile).catch(logged('listing waiting writes', []))
    const drift =
      session &&
      (await findDrift(profile, session, history, options.ignoreUserConfig).catch(
        logged('comparing the prefix with the disk', []),
      ))
    this.drifted = drift?.map(({ key, diff }) => (key === 'index' ? 'the skill index' : diff.label)) ?? []
    this.skills = (await loadCatalog(profile, settings, options.cwd)).skills
  }
}
