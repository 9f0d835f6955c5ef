// The files that rules name, as they were before a command, and the way back for those that must not change.
import { copyFile, lstat, mkdir, rm } from 'node:fs/promises'
import { dirname, isAbsolute } from 'node:path'
import { putBackPath, type Profile } from '#core/config'
import type { CallContext } from '#core/permissions'
import {
  exists,
  fileMatcher,
  ifAbsent,
  readBytes,
  realOrSame,
  relativeIfInside,
  sameBytes,
  slashed,
  writeAtomically,
} from '#core/platform'
import { attempt } from '#shared/problems'
import type { Rule, RuleInForce } from '#shared/rules'
import type { IsWaived } from './receipt.ts'
import { FolderCopy } from '../folder-changes/folder-copy.ts'
import { CLOCK_SLACK_MS, listFiles, stampsOf } from '../folder-changes/list-files.ts'
import type { Stamp } from '../folder-changes/stamps.ts'

const LARGEST_COPY = 256 * 2 ** 20

export const globOf = ({ kind, pattern, scope }: Rule) =>
  kind === 'never_write' ? pattern : kind.startsWith('file_') ? scope : undefined

/** The folders above the working folder count only for a glob that is absolute. */
export function covers(rule: Rule, cwd: string): (path: string) => boolean {
  const glob = globOf(rule)
  if (glob === undefined) return () => false
  const matches = fileMatcher(glob)
  return (path) => matches(slashed(isAbsolute(glob) ? path : relativeIfInside(cwd, path)))
}

export interface Touched {
  path: string
  /** The rule that forbids it. */
  rule?: RuleInForce
  isPutBack?: boolean
  /** Where the displaced version is. */
  copy?: string
}

interface Baseline {
  cwd: string
  rules: RuleInForce[]
  at: number
  stamps: Map<string, Stamp>
  /** Files that a command named. They may lie outside the folder, or be behind a link. */
  named: Map<string, string>
}

/** A session has one, since a background command outlasts its turn. */
export class WatchedFiles implements AsyncDisposable {
  /** How many commands are running. With none, a change is the user's. */
  running = 0
  private baseline?: Baseline
  private queue: Promise<unknown> = Promise.resolve()
  private readonly copies = new FolderCopy()

  /** Runs work after all that was given before, since sub-agents and background commands overlap. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(work)
    this.queue = Promise.allSettled([result])
    return result
  }

  get guarded(): string[] {
    return [...(this.baseline?.stamps.keys() ?? [])]
  }

  /** Takes the files as they are now. */
  async begin(context: CallContext, all: RuleInForce[], words: string[] = []): Promise<void> {
    const [cwd, rules] = [
      await realOrSame(context.workspace.cwd),
      all.filter((rule) => globOf(rule) !== undefined),
    ]
    const named = new Map(this.running > 0 ? this.baseline?.named : [])
    for (const path of words)
      if (rules.some((rule) => covers(rule, cwd)(path))) named.set(await realOrSame(path), path)
    const baseline = { cwd, rules, named, at: Date.now(), stamps: new Map<string, Stamp>() }
    baseline.stamps = await stampsNow(context, baseline)
    await this.copies.add(
      new Map([...baseline.stamps].filter(([path]) => forbidding(baseline, path))),
      LARGEST_COPY,
    )
    this.baseline = baseline
  }

  /** What has changed since then. What must not change is put back, unless its rule is waived. */
  async settle(context: CallContext, isWaived: IsWaived): Promise<Touched[]> {
    const { baseline } = this
    if (!baseline) return []
    const now = await stampsNow(context, baseline)
    const touched: Touched[] = []
    for (const path of new Set([...baseline.stamps.keys(), ...now.keys()])) {
      const [old, fresh] = [baseline.stamps.get(path), now.get(path)]
      if (old?.stamp === fresh?.stamp || (!old && fresh && fresh.touchedAt < baseline.at - CLOCK_SLACK_MS))
        continue
      const rule = forbidding(baseline, path)
      const was = rule && old ? await this.copies.read(path, old) : null
      if (was && fresh?.size === was.length && sameBytes(was, await readBytes(path, LARGEST_COPY))) continue
      const back =
        rule &&
        !isWaived(rule) &&
        was !== undefined &&
        (await attempt(() => putBack(context.profile, path, was, old?.mode)))
      touched.push({ path, rule, ...(back && back.ok && { isPutBack: true, copy: back.value }) })
    }
    if (touched.length > 0) await this.begin(context, baseline.rules, [...baseline.named.values()])
    return touched
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.queue
    await this.copies[Symbol.asyncDispose]()
  }
}

const forbidding = ({ rules, cwd, named }: Baseline, path: string) =>
  rules.find((rule) => rule.kind === 'never_write' && [path, named.get(path) ?? path].some(covers(rule, cwd)))

async function stampsNow(
  context: CallContext,
  { cwd, rules, named, stamps }: Baseline,
): Promise<Map<string, Stamp>> {
  const tests = rules.map((rule) => covers(rule, cwd))
  const wanted = (path: string) => tests.some((test) => test(path))
  const listed =
    rules.length > 0 && (await exists(cwd))
      ? await listFiles(context, cwd, { withIgnored: true, wanted })
      : []
  return stampsOf(context, [...new Set([...listed, ...named.keys(), ...stamps.keys()])])
}

/** The displaced version is kept, since it may be the user's own edit. Resolves to where. */
async function putBack(
  profile: Profile,
  path: string,
  was: Buffer | null,
  mode?: number,
): Promise<string | undefined> {
  const there = await lstat(path).catch(ifAbsent())
  const copy = there?.isFile() ? putBackPath(profile, path) : undefined
  if (copy) {
    await mkdir(dirname(copy), { recursive: true })
    await copyFile(path, copy)
  }
  if (!was || there?.isSymbolicLink()) await rm(path, { force: true })
  if (was) await writeAtomically(path, was, { mode })
  return copy
}
