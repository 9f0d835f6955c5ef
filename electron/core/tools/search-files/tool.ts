import { stat } from 'node:fs/promises'
import { basename, join, relative } from 'node:path'
import { z } from 'zod'
import {
  assertConfined,
  ensureFolder,
  findSecrets,
  hiddenCredentials,
  pathIn,
  readablePath,
} from '#core/permissions'
import {
  fileMatcher,
  ifAbsent,
  READ_LIMIT,
  readTextFile,
  relativeIfInside,
  slashed,
  walkFiles,
} from '#core/platform'
import { failure } from '#shared/problems'
import { defineTool } from '../tool.ts'
import { LineFinder } from './line-finder.ts'

const MAX_RESULTS = 100
const MAX_SECONDS = 20

export const searchFilesTool = defineTool({
  name: 'search_files',
  toolset: 'file',
  effects: ['read'],
  description:
    'Search under path, skipping what Git ignores. target content (default): lines that match the regex pattern, ' +
    'in files that match file_glob. target files: names that match the glob pattern; * lists all.',
  input: z.object({
    pattern: z.string().min(1).max(2000),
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

    const [secrets, isHidden] = [await findSecrets(profile), await hiddenCredentials(context)]
    const byName = target === 'files'
    const nameGlob = /[*?[{]/.test(pattern) ? pattern : `*${pattern}*`
    const filters = [file_glob || '*', byName ? nameGlob : '*'].map(fileMatcher)
    const signal = AbortSignal.any([context.signal, AbortSignal.timeout(MAX_SECONDS * 1000)])
    await using finder = byName ? undefined : new LineFinder(pattern)

    async function resultsIn(file: string): Promise<string[]> {
      if (!filters.every((matches) => matches(slashed(relative(root, file)) || basename(file)))) return []
      const seen = join(asked, relative(root, file))
      const name = relativeIfInside(workspace.cwd, seen)
      if (!finder) return [name]
      if ((await secrets.includes(file)) || isHidden(file)) return []
      // One file that was asked for by name says why it cannot be searched.
      const read = await readTextFile(file, READ_LIMIT).catch((error: unknown) =>
        file === root ? Promise.reject(error) : null,
      )
      const lines = read ? await finder.find(read.text, signal) : []
      return lines
        .slice(0, MAX_RESULTS + 1)
        .map(({ line, text }) => `${name}:${line}: ${text.toWellFormed()}`)
    }

    const found: string[] = []
    let hint: string | undefined
    try {
      for await (const file of stats.isDirectory() ? walkFiles(root, signal) : [root]) {
        found.push(...(await resultsIn(file)))
        if (found.length <= MAX_RESULTS) continue
        hint = `Cut at ${MAX_RESULTS} results. Narrow the search.`
        break
      }
    } catch (error) {
      if (context.signal.aborted) throw failure('toolStopped')
      if (!signal.aborted) throw error
      hint = `Cut short after ${MAX_SECONDS} s. Search a smaller folder, or with a simpler pattern.`
    }
    const shown = found.slice(0, MAX_RESULTS)
    return {
      content: {
        success: true,
        [byName ? 'files' : 'matches']: shown,
        ...(hint && { truncated: true, hint }),
      },
      details: { printed: { kind: 'matches', text: shown.join('\n') }, isCut: hint !== undefined },
      folder: stats.isDirectory() ? asked : undefined,
    }
  },
})
