import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { KeyMask } from '#core/config'
import {
  assertConfined,
  ensureFolder,
  findSecrets,
  hiddenCredentials,
  pathIn,
  readablePath,
} from '#core/permissions'
import { ifAbsent, relativeIfInside } from '#core/platform'
import { compareText } from '#shared/lib'
import { failure } from '#shared/problems'
import { defineTool } from '../tool.ts'
import { findLines, findNames, MAX_RESULTS, type Found } from './find.ts'

const MAX_SECONDS = 20
const MAX_LINE = 300
const NOT_SEARCHED =
  'Not searched: what Git ignores, node_modules, links, and the text of PDF and Office files. An ignored folder is searched if it is the path.'

function resultOf(name: string, { line, text, column = 0 }: Found, mask: KeyMask): string {
  if (text === undefined) return `${name}: a binary file matches`
  // Masked first, since a key that is cut in two would no longer be known.
  const whole = mask.hide(text)
  const from = whole.length > MAX_LINE ? Math.max(0, column - MAX_LINE / 3) : 0
  return `${name}:${line}: ${whole.slice(from, from + MAX_LINE).toWellFormed()}`
}

export const searchFilesTool = defineTool({
  name: 'search_files',
  toolset: 'file',
  effects: ['read'],
  isReadOnly: true,
  description:
    'Search under path, skipping what Git ignores. target content (default): lines that match the regex pattern, ' +
    'in files that match file_glob. target files: names that match the glob pattern; * lists all.',
  input: z.object({
    pattern: z
      .string()
      .min(1)
      .max(2000)
      .refine((text) => !text.includes('\0'), 'Write a NUL as \\x00'),
    path: z.string().nullish(),
    file_glob: z.string().max(2000).nullish(),
    target: z.enum(['content', 'files']).nullish(),
  }),

  async run({ pattern, path, file_glob, target }, context) {
    const { profile, workspace } = context
    const asked = pathIn(profile, workspace.cwd, path ?? '')
    await assertConfined(workspace.confine, asked)
    if (asked === workspace.cwd) await ensureFolder(profile, asked)
    const root = await readablePath(profile, asked)
    const stats = await stat(root).catch(ifAbsent())
    if (!stats) throw failure('pathMissing', { path: asked })
    if (!stats.isDirectory() && !stats.isFile()) throw failure('fileNotText', { path: asked })

    const [secrets, isHidden] = [await findSecrets(profile), await hiddenCredentials(context)]
    const byName = target === 'files'
    const signal = AbortSignal.any([context.signal, AbortSignal.timeout(MAX_SECONDS * 1000)])
    const isFolder = stats.isDirectory()
    const place = {
      ...(isFolder ? { dir: root } : { dir: dirname(root), file: `./${basename(root)}` }),
      glob: file_glob,
      signal,
    }
    async function mayShow(file: string): Promise<boolean> {
      const real = join(place.dir, file)
      return !isHidden(real) && !(await secrets.includes(real))
    }
    const { found, complaints } = await (byName
      ? findNames(place, pattern)
      : findLines(place, pattern, mayShow))
    if (context.signal.aborted) throw failure('toolStopped')

    const shown = found
      .slice(0, MAX_RESULTS)
      .toSorted((a, b) => compareText(a.path, b.path))
      .map((one) => {
        const name = relativeIfInside(workspace.cwd, isFolder ? join(asked, one.path) : asked)
        return byName ? name : resultOf(name, one, context.mask)
      })
    const cut =
      found.length > MAX_RESULTS
        ? `Cut at ${MAX_RESULTS} results. Narrow the search.`
        : signal.aborted &&
          `Cut short after ${MAX_SECONDS} s. Search a smaller folder, or with a simpler pattern.`
    return {
      content: {
        success: true,
        [byName ? 'files' : 'matches']: shown,
        ...(cut ? { truncated: true, hint: cut } : shown.length === 0 && { hint: NOT_SEARCHED }),
        ...(complaints && { skipped: complaints.split('\n').slice(0, 20) }),
      },
      details: {
        printed: { kind: 'matches', text: shown.join('\n') },
        isCut: Boolean(cut),
        note: complaints || undefined,
      },
      folder: isFolder ? asked : undefined,
    }
  },
})
