import {
  CURSOR_MARKER,
  ProcessTerminal,
  setCapabilities,
  TuiMainScreen,
  type Terminal,
} from '@earendil-works/pi-tui'
import { clip, type Block } from './text.ts'
import { adaptTo, hasColor } from './theme.ts'

const COLOR_QUERY_MS = 150
/** Narrower than this, lines are cut. The editor cannot wrap a wide character into one column. */
const MIN_WIDTH = 10

type Live = (width: number, height: number) => string[]
const CURSOR_ALONE: Live = () => ['', CURSOR_MARKER]

/** Printed blocks scroll into the terminal's history, and only the live part below them is redrawn. */
export class Screen extends TuiMainScreen {
  private live = CURSOR_ALONE
  private press?: (data: string) => void
  private readonly earlyKeys: string[] = []
  private readonly printed: Block[] = []
  private laidOut = 0
  private inView: string[] = []
  private lastHeight = 0
  private lastGroup?: string
  private size?: string

  constructor(terminal: Terminal = new ProcessTerminal()) {
    // The real cursor is where an input method composes.
    super(terminal, true)
    // A link shows its address, where a hyperlink could hide it.
    setCapabilities({ images: null, trueColor: false, hyperlinks: false })
  }

  async open(): Promise<void> {
    this.addInputListener((data) => {
      if (this.press) this.press(data)
      else this.earlyKeys.push(data)
      return { consume: true }
    })
    this.start()
    if (hasColor) adaptTo((await this.queryTerminalColors({ timeoutMs: COLOR_QUERY_MS })).background)
  }

  /** Keys that were typed before this are not lost. */
  attach(live: Live, press: (data: string) => void): void {
    this.live = live
    this.press = press
    for (const data of this.earlyKeys.splice(0)) press(data)
    this.requestRender()
  }

  /** Adds a blank line first, unless the block is in the same group as the one before. */
  print(block: Block, group?: string): void {
    const isJoined = group !== undefined && group === this.lastGroup
    this.lastGroup = group
    this.printed.push(isJoined ? block : (width) => ['', ...block(width)])
    this.requestRender()
  }

  /** Whether the top of the last printed block has scrolled off the screen. */
  get isLastCut(): boolean {
    return this.inView.length < this.lastHeight - 1
  }

  /** Leaves what was printed, and gives the terminal back. */
  close(): void {
    const { live } = this
    this.live = CURSOR_ALONE
    try {
      this.renderNow()
    } finally {
      this.live = live
      this.stop({ preserveScreen: true })
    }
  }

  suspend(): void {
    this.close()
    process.kill(0, 'SIGTSTP')
    // The process has been resumed, so drawing starts again below what the shell has written.
    this.inView = []
    const top = { cursorRow: 0, hardwareCursorRow: 0, maxLinesRendered: 0, previousViewportTop: 0 }
    this.restoreRenderState({ ...top, previousLines: [], previousWidth: 0, previousHeight: 0 })
    this.start()
  }

  override render(width: number): string[] {
    const { rows } = this.terminal
    const room = Math.max(width, MIN_WIDTH)
    const live = this.live(room, rows).slice(0, rows)
    for (const block of this.printed.slice(this.laidOut)) {
      const lines = block(room)
      for (const line of lines) this.inView.push(clip(line, width))
      this.lastHeight = lines.length
    }
    this.laidOut = this.printed.length
    return [...this.inView, ...live.map((line) => clip(line, width))]
  }

  protected override doRender(): void {
    if (this.stopped) return
    const size = `${this.terminal.columns}x${this.terminal.rows}`
    if (this.size && this.size !== size) {
      this.laidOut = 0
      this.inView = []
      this.resetRenderState()
    }
    this.size = size
    super.doRender()
    this.forgetScrolledOut()
  }

  private forgetScrolledOut(): void {
    const state = this.captureRenderState()
    const gone = Math.min(state.previousViewportTop, this.inView.length)
    if (gone === 0) return
    this.inView = this.inView.slice(gone)
    this.restoreRenderState({
      ...state,
      previousLines: state.previousLines.slice(gone),
      cursorRow: state.cursorRow - gone,
      hardwareCursorRow: state.hardwareCursorRow - gone,
      maxLinesRendered: state.maxLinesRendered - gone,
      previousViewportTop: state.previousViewportTop - gone,
    })
  }
}
