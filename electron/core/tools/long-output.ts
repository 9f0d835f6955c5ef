import { stripVTControlCharacters } from 'node:util'
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { outputDir } from '#core/config'
import { CappedText, writeAtomically } from '#core/platform'
import { logged } from '#shared/problems'
import type { ToolContext } from './tool.ts'

/** The start and the end of a text. If that is not all of it, `whole` tells the model where the rest is. */
export async function fitOutput(
  { profile, session, mask }: ToolContext,
  given: string,
  room: { head: number; tail: number },
): Promise<{ text: string; whole?: { truncated: true; full_output?: string } }> {
  // Masked first, since a key that is cut in two would no longer be known.
  const text = mask.hide(given)
  if (text.length <= room.head + room.tail) return { text }
  const path = join(outputDir(profile, session.id), `${randomBytes(4).toString('hex')}.txt`)
  const saved = await writeAtomically(path, text, { mode: 0o600 }).then(
    () => path,
    logged('keeping a long result'),
  )
  return { text: String(new CappedText(room).add(text)), whole: { truncated: true, full_output: saved } }
}

/** For what a command or a server prints. */
export const OUTPUT_ROOM = { head: 10_000, tail: 20_000 }

export const printable = (output: string) =>
  stripVTControlCharacters(output).replaceAll('\r\n', '\n').trimEnd()
