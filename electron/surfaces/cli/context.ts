import { join } from 'node:path'
import { InvalidArgumentError, type Command } from 'commander'
import { loadSettings, SECRET_NAMES, startingProfile, type Profile, type Settings } from '#core/config'
import { createHost } from '#core/create-host.ts'
import { failure } from '#shared/problems'
import { adviseFor } from '../lib/advice.ts'
import { warn } from '../lib/output.ts'

export interface JsonOption {
  json?: boolean
}

export async function profileOf(command: Command): Promise<Profile> {
  const asked = command.optsWithGlobals<{ profile?: string }>().profile
  const profile = await startingProfile(createHost(), asked)
  if (asked !== undefined) adviseFor(profile)
  return profile
}

/** The profile and its settings, with whatever is wrong with them said on stderr. */
export async function settledProfile(command: Command): Promise<{ profile: Profile; settings: Settings }> {
  const profile = await profileOf(command)
  const settings = await loadSettings(profile)
  // The fence hides the files of keys from the agent, and there is nothing wrong with them.
  const hidden = runsAsAgent() ? SECRET_NAMES.map((name) => join(profile.dir, name)) : []
  warn([settings.broken ?? [], settings.warnings].flat().filter(({ path = '' }) => !hidden.includes(path)))
  return { profile, settings }
}

/** Set for the processes that the agent starts. */
export const runsAsAgent = () => process.env.TALARIA_AGENT === '1'

export function forbidAgent(action: string): void {
  if (runsAsAgent()) throw failure('agentForbidden', { action })
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('Give a whole number above zero.')
  return Number(text)
}

/** An empty value is usually a shell variable that was not set, and must not mean "the default". */
export function notEmpty(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('It is empty.')
  return text.trim()
}

/** Collects an option that may be repeated, or hold names between commas. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())].filter(Boolean)
}
