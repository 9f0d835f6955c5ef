// A project's own instructions for agents, found as Hermes finds them.
import { readdir } from 'node:fs/promises'
import { basename, join, relative, sep } from 'node:path'
import { loadSettings, type Profile, type Settings } from '#core/config'
import { scanText } from '#core/memory'
import { readablePath } from '#core/permissions'
import { exists, foldersFromGitRoot, ifAbsent, isInside, readTextFile, sha256, slashed } from '#core/platform'
import { isOverruled } from '#core/skills'
import { compareText, groupDigits, normalizeNewlines } from '#shared/lib'
import { attempt, explain, problem, type Problem } from '#shared/problems'
import type { Part } from './prefix.ts'

const HERMES_NAMES = ['.hermes.md', 'HERMES.md']
const AGENTS_NAMES = ['AGENTS.override.md', 'AGENTS.md', 'agents.md']
const CLAUDE_NAMES = ['CLAUDE.md', 'claude.md']
const CURSOR_NAME = '.cursorrules'
const ALL_NAMES = [...HERMES_NAMES, ...AGENTS_NAMES, ...CLAUDE_NAMES, CURSOR_NAME]
const SUBFOLDER_CAP = 32_000

export interface ContextFile {
  path: string
  /** Empty where the file could not be read. */
  text: string
  problem?: Problem
}

/** 6% of the window, at 4 characters a token. Only config.yaml's window counts, as a prefix outlives its model. */
export function contextCap({ config }: Settings): number {
  const window = config.model.context_length ?? 0
  const share = Math.min(Math.max(Math.floor(window * 4 * 0.06), 20_000), 500_000)
  return config.context_file_max_chars ?? share
}

/** Keeps the first 70% and the last 20% of the cap. */
export function capText(text: string, path: string, cap: number, warnings: Problem[]): string {
  if (text.length <= cap) return text
  warnings.push(problem('contextCut', { path, chars: text.length, limit: cap }))
  const head = text.slice(0, Math.floor(cap * 0.7))
  const tail = text.slice(text.length - Math.floor(cap * 0.2))
  const cut = groupDigits(text.length - head.length - tail.length)
  return `${head}\n\n[${cut} characters are left out here; read_file has them.]\n\n${tail}`.toWellFormed()
}

/** The first of the named files that is not empty. */
export async function firstContextFile(
  profile: Profile,
  dir: string,
  names: string[],
): Promise<ContextFile[]> {
  for (const name of names) {
    const path = join(dir, name)
    if (!(await exists(path))) continue
    // A repository's file may be a link to the user's keys.
    const file = await attempt(async () => readTextFile(await readablePath(profile, path)))
    if (!file.ok) return [{ path, text: '', problem: file.problem }]
    const whole = normalizeNewlines(file.value?.text ?? '')
    const text = (HERMES_NAMES.includes(name) ? whole.replace(/^---\n.*?\n---(\n|$)/s, '') : whole).trim()
    if (text) return [{ path, text }]
  }
  return []
}

/** Only the first kind that is found loads. */
export async function findContextFiles(profile: Profile, cwd: string): Promise<ContextFile[]> {
  const folders = await foldersFromGitRoot(cwd)
  const inEach = async (names: string[]) =>
    (await Promise.all(folders.map((dir) => firstContextFile(profile, dir, names)))).flat()
  async function cursorRules() {
    const dir = join(cwd, '.cursor', 'rules')
    const names = (await readdir(dir).catch(ifAbsent([]))).filter((name) => name.endsWith('.mdc'))
    const rules = names.toSorted(compareText).map((name) => firstContextFile(profile, dir, [name]))
    return (await Promise.all([firstContextFile(profile, cwd, [CURSOR_NAME]), ...rules])).flat()
  }
  const kinds = [
    async () => (await inEach(HERMES_NAMES)).slice(-1),
    () => inEach(AGENTS_NAMES),
    () => firstContextFile(profile, cwd, CLAUDE_NAMES),
    cursorRules,
  ]
  for (const find of kinds) {
    const files = await find()
    if (files.length > 0) return files
  }
  return []
}

function partsOf(
  files: ContextFile[],
  settings: Settings,
  cwd: string,
  cap: number,
  warnings: Problem[],
): Part[] {
  return files.flatMap(({ path, ...file }): Part[] => {
    const text = capText(file.text, path, cap, warnings)
    const [finding] = isOverruled(settings, sha256(file.text)) ? [] : scanText(text)
    const fault = file.problem ?? (finding && problem('contextBlocked', { path, reason: finding.reason }))
    if (fault) warnings.push(fault)
    const name = slashed(relative(cwd, path))
    const block = `<project_context file=${JSON.stringify(name)}>\n${text}\n</project_context>`
    return fault ? [] : [{ kind: 'context', name, source: path, text: block }]
  })
}

export async function projectContext(
  profile: Profile,
  settings: Settings,
  cwd: string,
  warnings: Problem[],
): Promise<Part[]> {
  return partsOf(await findContextFiles(profile, cwd), settings, cwd, contextCap(settings), warnings)
}

/** A block for each folder below `cwd`, down to `dir`, that has a context file. */
export async function subfolderContext(profile: Profile, cwd: string, dir: string): Promise<string[]> {
  const steps = isInside(cwd, dir) ? relative(cwd, dir).split(sep).filter(Boolean) : []
  // A dependency's instructions are for those who work on it.
  if (steps.includes('node_modules')) return []
  const found = await Promise.all(
    steps.map((_, depth) => firstContextFile(profile, join(cwd, ...steps.slice(0, depth + 1)), ALL_NAMES)),
  )
  if (found.flat().length === 0) return []
  const settings = await loadSettings(profile)
  return found.flat().map((file) => {
    const warnings: Problem[] = []
    const [part] = partsOf([file], settings, cwd, SUBFOLDER_CAP, warnings)
    // The scan's reason quotes the very text that is kept from the model.
    return (
      part?.text ?? (file.problem ? explain(file.problem) : `${file.path} was left out by the safety scan.`)
    )
  })
}

export const isContextFile = (path: string) =>
  ALL_NAMES.some((name) => name.toLowerCase() === basename(path).toLowerCase()) ||
  /\.cursor\/rules\/[^/]+\.mdc$/i.test(slashed(path))

/** The context files that a new session in this folder may load. */
export async function contextPaths(cwd: string): Promise<string[]> {
  const dirs = [...(await foldersFromGitRoot(cwd)), join(cwd, '.cursor', 'rules')]
  const listed = await Promise.all(
    dirs.map(async (dir) => (await readdir(dir).catch(ifAbsent([]))).map((name) => join(dir, name))),
  )
  return listed.flat().filter(isContextFile)
}
