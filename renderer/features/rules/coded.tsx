import { say } from '#renderer/lib'
import type { Phrase } from '#shared/problems'

/** A phrase, with what it has between backticks set as code. */
export function Coded({ words }: { words: Phrase }) {
  return say(words)
    .split('`')
    .map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))
}
