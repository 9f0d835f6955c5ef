import { groupDigits } from '#shared/lib'

/** Keeps the start and the end of any amount of text. */
export class CappedText {
  /** Of all that was added. */
  length = 0
  private readonly room: { head: number; tail: number }
  private head = ''
  private tail = ''

  constructor(room: { head: number; tail: number }) {
    this.room = room
  }

  readonly add = (text: string): this => {
    const free = this.room.head - this.head.length
    this.head += text.slice(0, free)
    this.tail += text.slice(free)
    // Trimming copies the text, so it waits until there is much to trim.
    if (this.tail.length > 2 * this.room.tail) this.tail = this.tail.slice(-this.room.tail)
    this.length += text.length
    return this
  }

  toString(): string {
    const tail = this.tail.slice(-this.room.tail)
    const cut = this.length - this.head.length - tail.length
    const mark = cut > 0 ? `\n[Output cut: ${groupDigits(cut)} characters are left out here.]\n` : ''
    return (this.head + mark + tail).toWellFormed()
  }
}
