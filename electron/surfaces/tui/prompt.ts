// A question above the input. To prevent accidental answers, it has no default, needs Enter, and waits for a pause
// in typing.
import { decodePrintableKey, matchesKey } from '@earendil-works/pi-tui'
import { flow, indent, paragraph, stack, type Block } from './text.ts'
import { accent, bold, caution, inverse, muted, plain } from './theme.ts'

const TYPING_PAUSE_MS = 500

export interface Choice<Answer> {
  key: string
  label: string
  answer: Answer
}

interface Open {
  title: string
  choices: Choice<unknown>[]
  /** The last choice is the harmless one, which Escape takes. */
  settle(index?: number): void
}

interface Input {
  readonly draft: string
  getText(): string
  setText(text: string): void
  handleInput(data: string): void
}

export class Prompt {
  private readonly input: Input
  private readonly redraw: () => void
  private open?: Open
  private typing?: { title: string; settle(text?: string): void }
  private chosen?: number
  /** The letter that made the choice. If more follow, it was the start of a message. */
  private letter?: string
  private typingPause?: NodeJS.Timeout

  constructor(input: Input, redraw: () => void) {
    this.input = input
    this.redraw = redraw
  }

  get isOpen(): boolean {
    return (this.open ?? this.typing) !== undefined
  }

  /** Resolves to nothing if the question is withdrawn. */
  ask<Answer>(title: string, choices: Choice<Answer>[], signal: AbortSignal): Promise<Answer | undefined> {
    if (signal.aborted) return Promise.resolve(undefined)
    return new Promise((resolve) => {
      const withdraw = () => settle()
      const settle = (index?: number) => {
        signal.removeEventListener('abort', withdraw)
        clearTimeout(this.typingPause)
        this.open = this.chosen = this.letter = undefined
        this.redraw()
        resolve(index === undefined ? undefined : choices[index]?.answer)
      }
      signal.addEventListener('abort', withdraw)
      this.open = { title, choices, settle }
      this.waitForTypingPause()
    })
  }

  /** Borrows the input for one answer, and then gives the draft back. */
  askForText(title: string, signal: AbortSignal): Promise<string | undefined> {
    if (signal.aborted) return Promise.resolve(undefined)
    const { draft } = this.input
    return new Promise((resolve) => {
      const withdraw = () => settle()
      const settle = (text?: string) => {
        signal.removeEventListener('abort', withdraw)
        this.typing = undefined
        this.input.setText(draft)
        this.redraw()
        resolve(text?.trim())
      }
      signal.addEventListener('abort', withdraw)
      this.typing = { title, settle }
      this.input.setText('')
      this.redraw()
    })
  }

  /** Any key that is not an answer goes on to the input. */
  handleInput(data: string): void {
    if (this.typing && (matchesKey(data, 'enter') || matchesKey(data, 'escape'))) {
      this.typing.settle(matchesKey(data, 'enter') ? this.input.draft : undefined)
      return
    }
    if (this.open && !this.typingPause && this.takes(data, this.open)) return
    const { letter } = this
    this.chosen = this.letter = undefined
    if (this.open) this.waitForTypingPause()
    if (letter) this.input.handleInput(letter)
    this.input.handleInput(data)
  }

  /** `isCut`: what it asks about is taller than the screen. */
  render(isCut: boolean): Block {
    if (this.typing)
      return stack(paragraph(this.typing.title, bold), paragraph('Enter sends it · Esc: leave it out', muted))
    if (!this.open) return () => []
    const { title, choices } = this.open
    const options = choices.map(({ key, label }, index) =>
      index === this.chosen
        ? inverse(`[${key} ${label}]`)
        : this.typingPause
          ? muted(` ${key} ${label} `)
          : ` ${accent(key)} ${label} `,
    )
    const how = this.input.getText() ? 'Tab chooses' : 'A letter or the arrows choose'
    const hint = this.typingPause
      ? '…'
      : `${how}, Enter confirms · Esc: ${choices.at(-1)?.label.toLowerCase()}`
    return stack(
      paragraph(title, this.typingPause ? plain : bold),
      isCut && paragraph('It begins above the screen: scroll up to read all of it.', caution),
      indent(flow(options, ' ')),
      paragraph(hint, muted),
    )
  }

  private waitForTypingPause(): void {
    clearTimeout(this.typingPause)
    this.typingPause = setTimeout(() => {
      this.typingPause = undefined
      this.redraw()
    }, TYPING_PAUSE_MS)
    this.redraw()
  }

  private takes(data: string, open: Open): boolean {
    const { length } = open.choices
    // In a draft, letters and arrows are for the draft.
    const isFree = this.input.getText() === ''
    const forward =
      matchesKey(data, 'tab') || (isFree && (matchesKey(data, 'right') || matchesKey(data, 'down')))
    const back =
      matchesKey(data, 'shift+tab') || (isFree && (matchesKey(data, 'left') || matchesKey(data, 'up')))
    const typed = (decodePrintableKey(data) ?? data).toLowerCase()
    const named = isFree && !this.letter ? open.choices.findIndex(({ key }) => key === typed) : -1

    if (matchesKey(data, 'escape')) open.settle(length - 1)
    else if (matchesKey(data, 'enter') && this.chosen !== undefined) open.settle(this.chosen)
    else if (forward || back) {
      this.chosen = ((this.chosen ?? (forward ? -1 : 0)) + (forward ? 1 : length - 1)) % length
      this.letter = undefined
    } else if (named >= 0) [this.chosen, this.letter] = [named, data]
    else return false
    return true
  }
}
