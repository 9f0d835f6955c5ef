import { printable } from './long-output.ts'
import type { ToolContext } from './tool.ts'

const EVERY_MS = 100
const SHOWN_CHARS = 4000

/** Shows the user the end of what a call has printed so far. */
export class LiveOutput implements Disposable {
  private readonly context: ToolContext
  private tail = ''
  private timer?: NodeJS.Timeout

  constructor(context: ToolContext) {
    this.context = context
  }

  readonly add = (text: string): void => {
    // More is kept than is shown, so that a key at the edge is still whole when it is masked.
    this.tail = (this.tail + text).slice(-2 * SHOWN_CHARS)
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      const { progress, mask } = this.context
      progress({ output: mask.hide(printable(this.tail)).slice(-SHOWN_CHARS).toWellFormed() })
    }, EVERY_MS)
  };

  [Symbol.dispose](): void {
    clearTimeout(this.timer)
  }
}
