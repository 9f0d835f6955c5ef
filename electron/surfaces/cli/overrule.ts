import { basename, join, resolve } from 'node:path'
import type { Command } from 'commander'
import { flaggedFile, listFlagged, overrule, withdrawOverruling } from '#core/features/skill-library'
import { exists, realOrSame } from '#core/platform'
import { isOverruled, projectAbove, SKILL_FILE } from '#core/skills'
import { failure } from '#shared/problems'
import { overruleCode, type Flagged } from '#shared/skills'
import { talariaFor } from '../lib/advice.ts'
import { print, shellWord, UsageError } from '../lib/output.ts'
import { forbidAgent, settledProfile } from './context.ts'
import { checkCode, printScan } from './skills-install-print.ts'

export function define(command: Command): void {
  command
    .argument('[path]', 'a context file, or a repository’s skill; without it, all that are kept out here')
    .argument('[code]', 'the code that was printed with its findings')
    .option('--withdraw', 'let the scan decide again')
    .action(async (given: string | undefined, code: string | undefined, flags: { withdraw?: boolean }) => {
      forbidAgent('overrule the safety scan')
      if (flags.withdraw) await withdraw(command, given)
      else await review(command, given, code)
    })
}

async function pathOf(given: string): Promise<string> {
  const path = join(await realOrSame(resolve(given, '..')), basename(resolve(given)))
  return (await exists(join(path, SKILL_FILE))) ? join(path, SKILL_FILE) : path
}

async function withdraw(command: Command, given?: string): Promise<void> {
  if (!given) throw new UsageError('Give the path whose overruling is to be withdrawn.')
  const { profile } = await settledProfile(command)
  const path = await pathOf(given)
  print(
    (await withdrawOverruling(profile, path))
      ? `The scan decides on ${path} again.`
      : `${path} is not overruled.`,
  )
}

async function review(command: Command, given?: string, code?: string): Promise<void> {
  const { profile, settings } = await settledProfile(command)
  function show({ path, findings, digest }: Flagged): void {
    print(path)
    printScan(findings)
    print(
      `If you have read it and trust it: ${talariaFor(profile)} overrule ${shellWord(path)} ${overruleCode(digest)}\n`,
    )
  }
  if (!given) {
    const all = await listFlagged(profile, settings, process.cwd())
    if (all.length === 0) print('The scan keeps nothing out here that can be overruled.')
    all.forEach(show)
    return
  }

  const path = await pathOf(given)
  const flagged =
    basename(path) === SKILL_FILE
      ? (await listFlagged(profile, settings, projectAbove(path) ?? process.cwd())).find(
          (one) => one.path === path,
        )
      : await flaggedFile(profile, path)
  if (!flagged || isOverruled(settings, flagged.digest)) throw failure('overruleNothing', { path })
  if (!code) {
    show(flagged)
    return
  }
  checkCode(code, flagged.digest)
  await overrule(profile, flagged)
  print(`New sessions get ${path}, for as long as its text stays as it is.`)
}
