// What `chat` makes of its flags, whether it answers once or stays open.
import type { Command } from 'commander'
import { ignoresRules } from '#core/agent'
import { loadSettings, surfaceOf, type Profile, type Settings } from '#core/config'
import { listSessions } from '#core/sessions'
import { failure } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import { UsageError } from '../lib/output.ts'
import { forbidAgent, profileOf } from './context.ts'
import { openingOf, type OpeningFlags } from './session-options.ts'

export interface ChatFlags extends OpeningFlags {
  query?: string
  queryFile?: string
  quiet?: boolean
  model?: string
  provider?: string
  baseUrl?: string
  resume?: string
  continue?: boolean
  format: 'text' | 'stream-json'
  maxTurns?: number
  yolo?: boolean
}

export async function setUpChat(flags: ChatFlags, command: Command) {
  if (flags.yolo) forbidAgent('lift the check for dangerous commands')
  const profile = await profileOf(command)
  const options = {
    ...openingOf(flags),
    model: { model: flags.model, provider: flags.provider, baseUrl: flags.baseUrl },
    maxSteps: flags.maxTurns,
    yolo: flags.yolo,
  }
  const settings = await loadSettings(profile, options)
  if ((flags.resume !== undefined || flags.continue) && ignoresRules(settings, flags.ignoreRules)) {
    throw new UsageError(
      '--ignore-rules (or HERMES_IGNORE_RULES) cannot apply to a resumed session: its prefix is frozen.',
    )
  }
  const resume = flags.continue ? await latestSession(profile, settings) : flags.resume
  const namesProfile = command.optsWithGlobals().profile !== undefined || profile.id !== DEFAULT_PROFILE
  return { profile, namesProfile, settings, resume, options }
}

/** Skips schedules and bots, so that `--continue` resumes where the user left off. */
async function latestSession(profile: Profile, { config }: Settings): Promise<string> {
  const latest = (await listSessions(profile)).find(
    ({ source }) => surfaceOf(source, config).platform === 'cli',
  )
  if (!latest) throw failure('noSessionYet')
  return latest.id
}
