import { isDeepStrictEqual } from 'node:util'
import { editConfig, type Profile, type Settings } from '#core/config'
import { globMatcher, isInside, realOrSame, relativeIfInside } from '#core/platform'
import { configuredDir } from '#core/skills'
import { configOf, type Config } from '#shared/config'
import type { CommandList } from '#shared/permissions'
import { plainCommand, type CommandPart, type ParsedCommand } from './parse-command.ts'
// The lists in config.yaml that allow and forbid commands, and the folders where the agent works freely.

const KEYS = {
  denied: ['approvals', 'deny'],
  allowed: ['command_allowlist'],
  free: ['talaria', 'free_folders'],
  unfenced: ['talaria', 'free_folders_without_fence'],
}

export const commandLists = ({
  approvals,
  command_allowlist,
  talaria,
}: Config): Record<CommandList, string[]> => ({
  denied: approvals.deny,
  allowed: command_allowlist,
  free: talaria.free_folders,
  unfenced: talaria.free_folders_without_fence,
})

export async function setListed(
  profile: Profile,
  list: CommandList,
  changed: string[],
  listed: boolean,
): Promise<void> {
  await editConfig(profile, (values) => {
    const entries = commandLists(configOf(values))[list]
    const next = listed
      ? [...new Set([...entries, ...changed])]
      : entries.filter((entry) => !changed.includes(entry))
    return isDeepStrictEqual(next, entries) ? [] : [[KEYS[list], next]]
  })
}

/** A rule holds for the whole command, for each part, and for a command that a part passes on as text. */
export function denyingRule(rules: string[], { text, parts }: ParsedCommand): string | undefined {
  const readings = [
    text,
    plainCommand(text),
    ...parts.flatMap(({ words, argv }) => [words, argv].map((all) => plainCommand(all.join(' ')))),
  ]
  return rules.find((rule) => readings.some(globMatcher(rule)))
}

export const WILDCARD = /[*?[]/

/** `npm test *` also covers `npm test` alone. A part that is redirected to a file is never covered. */
export function isAllowed(entries: string[], { text, files }: CommandPart, { globs = true } = {}): boolean {
  const covers = (entry: string) => [text, `${text} `].some(globMatcher(entry, { matchCase: true }))
  return (
    files.length === 0 &&
    entries.some((entry) => entry === text || (globs && WILDCARD.test(entry) && covers(entry)))
  )
}

/** These run or remove whatever follows, so a prefix of theirs would allow anything. */
const OPEN_ENDED =
  /^((ba|z|da|k|fi)?sh|python[\d.]*|node|deno|perl|ruby|php|pwsh|eval|source|\.|find|awk|sed|rm|mv|cp|ln|tee|tar|curl|wget|cd|export|docker (run|exec)|git config|(npm|pnpm|yarn|bun) (exec|dlx|x))( |$)/
/** Their next word names the job. */
const RUNNER = /^((npm|pnpm|yarn|bun|uv|poetry) run|python[\d.]* -m|docker compose)$/

/** The entry that would allow this part with any further arguments, such as `git commit *`. */
export function prefixOf({ words, argv }: CommandPart): string | undefined {
  const isRunner = RUNNER.test(words.slice(0, 2).join(' '))
  const hasSubcommand =
    /^[a-z][\w:-]*$/.test(words[1] ?? '') &&
    /^(git|np[mx]|pnpm|yarn|bunx?|cargo|go|make|uvx?|pip3?|poetry|docker|dotnet|mvn|gradle|talaria)$/.test(
      words[0] ?? '',
    )
  const prefix = words.slice(0, isRunner ? 3 : hasSubcommand ? 2 : 1).join(' ')
  const isBareTool = !isRunner && !hasSubcommand && /^(git|np[mx]|pnpm|yarn|bunx?|uvx?|docker)$/.test(prefix)
  const isOpenEnded = OPEN_ENDED.test(isRunner ? (words[2] ?? 'sh') : argv.join(' '))
  return argv.length !== words.length || isOpenEnded || isBareTool || !/^[\w./: -]+$/.test(prefix)
    ? undefined
    : `${prefix} *`
}

/** The chosen folder that holds `cwd`, with links resolved. A choice made with the fence does not hold without it. */
export async function freeFolderAround(
  profile: Profile,
  settings: Settings,
  cwd: string,
  hasFence: boolean,
): Promise<string | undefined> {
  const { free, unfenced } = commandLists(settings.config)
  const chosen = [...(hasFence ? free : []), ...unfenced].map((path) =>
    realOrSame(configuredDir(profile, settings, path)),
  )
  const real = await realOrSame(cwd)
  return (await Promise.all(chosen)).find((folder) => isInside(folder, real))
}

/** A folder in the profile is kept relative to it, so that it survives a rename. */
export function setFree(profile: Profile, folder: string, hasFence: boolean): Promise<void> {
  const entry = relativeIfInside(profile.dir, folder) || '.'
  return setListed(profile, hasFence ? 'free' : 'unfenced', [entry], true)
}

/** Withdraws every choice that holds for `cwd`. */
export async function unsetFree(profile: Profile, settings: Settings, cwd: string): Promise<void> {
  for (const list of ['free', 'unfenced'] as const) {
    for (const entry of commandLists(settings.config)[list]) {
      const folder = await realOrSame(configuredDir(profile, settings, entry))
      if (isInside(folder, await realOrSame(cwd))) await setListed(profile, list, [entry], false)
    }
  }
}
