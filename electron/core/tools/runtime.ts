import type { NoteMessage } from '#shared/chat'
import type { Waiver } from './keep-rules/receipt.ts'

/** What a session has while it is open in this process, and nothing of which is stored. */
export class SessionRuntime {
  readonly grants = new Map<string, string>()
  /** For the next turn alone. */
  waiver?: Waiver
  /** What has happened since the model was last asked, and goes with the next request. */
  readonly news: NoteMessage[] = []
  /** Called when a background process starts, prints or ends. */
  onProcesses?: () => void
  private readonly parts = new Map<unknown, AsyncDisposable>()

  /** The session's one instance of a class, such as its processes. It is made when first wanted, and ends with the session. */
  part<Part extends AsyncDisposable>(Kind: new (runtime: SessionRuntime) => Part): Part {
    const known = this.parts.get(Kind)
    const part = known instanceof Kind ? known : new Kind(this)
    this.parts.set(Kind, part)
    return part
  }

  async dispose(): Promise<void> {
    const parts = [...this.parts.values()]
    this.grants.clear()
    this.parts.clear()
    await Promise.all(parts.map(async (part) => part[Symbol.asyncDispose]()))
  }
}
