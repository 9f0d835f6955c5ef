// Separates reasoning tags, echoed context and tool calls from a model's answer while it streams.

/** Only Talaria writes these, so in a reply they are an echo. */
const OUR_TAGS = ['context', 'tool_response']
const LEADING_TAGS = ['think', 'thinking', 'thought', 'reasoning', ...OUR_TAGS]
/** How the common chat templates open a call. */
const CALL_OPENINGS = [
  '<tool_call>',
  '<tool_calls>',
  '<|tool_call',
  '<function=',
  '<function_calls>',
  '[TOOL_CALLS]',
]

/** It has a call's markup outside backticks, or is the JSON of one. */
export function looksLikeCall(text: string): boolean {
  const prose = text.replace(/`[^`]*`/g, '')
  return (
    CALL_OPENINGS.some((mark) => prose.includes(mark)) ||
    /^\s*(```\w*\s*)?\[?\s*\{\s*"(name|function)"/.test(text)
  )
}

/** How many characters at the end of a text may be the start of one of the marks. */
function unfinishedLength(text: string, marks: string[]): number {
  for (let length = Math.min(text.length, 20); length > 0; length--)
    if (marks.some((mark) => mark.startsWith(text.slice(-length)))) return length
  return 0
}

export class TextSorter {
  text = ''
  reasoning = ''
  /** Everything from the first call on. */
  callText = ''
  /** Whether anything was taken out of the text. */
  hasSorted = false
  hasEchoed = false

  private state: 'start' | 'tagged' | 'answer' | 'calls' = 'start'
  private tag = ''
  private held = ''
  private backticks = 0
  private readonly show: (type: 'text' | 'reasoning', text: string) => void

  constructor(show: TextSorter['show']) {
    this.show = show
  }

  push(delta: string): void {
    this.held += delta
    while (this.held && this.advance());
  }

  end(): void {
    if (this.state === 'tagged') this.take(this.held.length)
    else this.release(this.held.length)
  }

  /** Releases as text what looked like a call but was not one. */
  giveBackCalls(): void {
    this.held = this.callText
    this.callText = ''
    this.release(this.held.length)
  }

  /** False if it needs more text to go on. */
  private advance(): boolean {
    if (this.state === 'start') return this.readStart()
    if (this.state === 'tagged') return this.readTagged()
    if (this.state === 'answer') return this.readAnswer()
    this.callText += this.held
    this.held = ''
    return false
  }

  private readStart(): boolean {
    const start = this.held.trimStart()
    const tag = LEADING_TAGS.find((name) => start.startsWith(`<${name}>`))
    this.hasEchoed ||= tag === 'context'
    if (tag) Object.assign(this, { tag, state: 'tagged', hasSorted: true, held: start.slice(tag.length + 2) })
    else if (LEADING_TAGS.some((name) => `<${name}>`.startsWith(start))) return false
    else Object.assign(this, { state: 'answer', held: this.hasSorted ? start : this.held })
    return true
  }

  private readTagged(): boolean {
    const closing = `</${this.tag}>`
    const at = this.held.indexOf(closing)
    this.take(at < 0 ? this.held.length - unfinishedLength(this.held, [closing]) : at)
    if (at >= 0) Object.assign(this, { state: 'start', held: this.held.slice(closing.length) })
    return at >= 0
  }

  private readAnswer(): boolean {
    const at = Math.min(...CALL_OPENINGS.map((mark) => this.held.indexOf(mark)).filter((index) => index >= 0))
    if (at === Infinity) {
      this.release(this.held.length - unfinishedLength(this.held, CALL_OPENINGS))
      return false
    }
    this.release(at)
    // Inside backticks it is an example.
    if (this.backticks % 2 === 1) this.release(1)
    else this.state = 'calls'
    return true
  }

  private cut(length: number): string {
    const piece = this.held.slice(0, length)
    this.held = this.held.slice(length)
    return piece
  }

  private take(length: number): void {
    const piece = this.cut(length)
    if (!piece || OUR_TAGS.includes(this.tag)) return
    this.reasoning += piece
    this.show('reasoning', piece)
  }

  private release(length: number): void {
    const piece = this.cut(length)
    if (!piece) return
    this.backticks += piece.split('`').length - 1
    this.text += piece
    this.show('text', piece)
  }
}
