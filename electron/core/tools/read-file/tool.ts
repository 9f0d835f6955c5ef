import { dirname } from 'node:path'
import { z } from 'zod'
import { assertConfined, hiddenCredentials, pathIn, readablePath } from '#core/permissions'
import { READ_LIMIT, readTextFile } from '#core/platform'
import { truncate } from '#shared/lib'
import { failure } from '#shared/problems'
import { defineTool } from '../tool.ts'

const DEFAULT_LINES = 500
const MAX_LINE = 5000
const MAX_CONTENT = 50_000
const count = z.coerce.number().int().min(0).nullish()

export const readFileTool = defineTool({
  name: 'read_file',
  toolset: 'file',
  effects: ['read'],
  description: `Read a text file as "number|line": limit lines (${DEFAULT_LINES} by default) from line offset. Paths start from the working folder.`,
  input: z.object({ path: z.string().min(1), offset: count, limit: count }),

  async run({ path: written, offset, limit }, context) {
    const { profile, workspace } = context
    const path = pathIn(profile, workspace.cwd, written)
    await assertConfined(workspace.confine, path)
    const real = await readablePath(profile, path)
    if ((await hiddenCredentials(context))(real)) throw failure('fileIsCredential', { path })
    const file = await readTextFile(real, READ_LIMIT)
    if (!file) throw failure('pathMissing', { path })

    const lines = file.text.split(/\r\n?|\n/)
    if (lines.at(-1) === '') lines.pop()
    const skipped = (offset || 1) - 1
    const shown: string[] = []
    let room = MAX_CONTENT
    for (const line of lines.slice(skipped, skipped + (limit || DEFAULT_LINES))) {
      const numbered = `${skipped + shown.length + 1}|${truncate(line, MAX_LINE, ' [The line is cut here.]')}`
      if ((room -= numbered.length + 1) < 0) break
      shown.push(numbered)
    }
    const last = skipped + shown.length
    const [text, isCut] = [shown.join('\n'), last < lines.length]
    return {
      content: {
        success: true,
        content: text,
        total_lines: lines.length,
        guessed_encoding: file.guessedEncoding,
        ...(isCut && { truncated: true, hint: `Cut after line ${last}: go on with offset ${last + 1}.` }),
      },
      details: { printed: { kind: 'file', text }, isCut },
      folder: dirname(path),
    }
  },
})
