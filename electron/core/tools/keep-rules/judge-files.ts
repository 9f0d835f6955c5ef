// Holds the changed files to the rules about their content.
import { keyMaskOf } from '#core/config'
import { readTextFile, realOrSame, relativeIfInside } from '#core/platform'
import { judgeText, ruleReceipts, type RuleVerdict } from '#core/rules'
import { changesOf, lastTurnOf, type StoredMessage } from '#shared/chat'
import { attempt, phrase } from '#shared/problems'
import type { RuleInForce } from '#shared/rules'
import type { Ruled } from './follow.ts'
import { covers } from './watched-files.ts'

export type Judged = RuleVerdict & { rule: RuleInForce; file?: string }

/** The files that the session's earlier turns left breaking a rule. They may have been mended since. */
export const leftBroken = async ({ profile, session }: Ruled) =>
  (await ruleReceipts(profile, session.id)).flatMap(({ results }) =>
    results.flatMap(({ files = [] }) => files),
  )

/** Judges the files that this turn has changed, and `others`. */
export async function judgeFiles(
  { profile, workspace, rules }: Ruled,
  history: readonly StoredMessage[],
  others: string[],
): Promise<Judged[]> {
  const aboutFiles = rules?.inForce().filter(({ kind }) => kind.startsWith('file_')) ?? []
  if (!rules || aboutFiles.length === 0) return []
  const [cwd, mask] = [await realOrSame(workspace.cwd), await keyMaskOf(profile)]
  // The record also has what was changed before the skill was loaded.
  const recorded = lastTurnOf(history)
    .flatMap(changesOf)
    .map(({ path }) => path)
  const paths = [...new Set([...rules.turn.changed, ...recorded, ...others])]
  const judged: Judged[] = []
  for (const rule of aboutFiles) {
    for (const file of paths.filter(covers(rule, cwd))) {
      const read = await attempt(() => readTextFile(file))
      const verdict = read.ok
        ? read.value &&
          (await judgeText(profile, rule, mask.hide(read.value.text), relativeIfInside(cwd, file)))
        : { isKept: false, evidence: phrase('ruleUnreadable', { cause: read.problem }) }
      if (verdict) judged.push({ rule, file, ...verdict })
    }
  }
  return judged
}
