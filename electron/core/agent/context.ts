// Context that varies goes in the user's message, so that each request extends the cached one before it.
import { zoneOf, type Profile, type Settings } from '#core/config'
import { loadRequested } from '#core/prompt'
import { partsOf } from '#core/sessions'
import { heldAs, loadCatalog, skillPart } from '#core/skills'
import type { MessagePart, ModelMessage, Session } from '#shared/chat'
import { MINUTE_MS } from '#shared/lib'
import { offsetAt } from '#shared/schedules'

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']
const SYSTEM_NAMES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'macOS',
  win32: 'Windows',
  linux: 'Linux',
}

function dateNote(profile: Profile, settings: Settings): string {
  const now = profile.host.now()
  // Loading the time zones is slow, and the system's own needs none of them.
  const isZoned = Boolean(settings.config.timezone || settings.env.HERMES_TIMEZONE)
  const offset = isZoned
    ? offsetAt(now, zoneOf(profile, settings).zone.name)
    : -new Date(now).getTimezoneOffset() * MINUTE_MS
  const today = new Date(now + offset)
  return `Today is ${WEEKDAYS[today.getUTCDay()]}, ${today.toISOString().slice(0, 10)}.`
}

export const calledName = (text: string) => /^\/(\S+)/.exec(text)?.[1]

/** The skills that a message brings in: those named, and one that it calls as `/skill-name`. */
export async function skillsFor(
  profile: Profile,
  settings: Settings,
  asked: { text?: string; named?: readonly string[]; cwd: string },
  session?: Session,
) {
  const { text = '', named = [], cwd } = asked
  const called = calledName(text)
  if (named.length === 0 && !called) return { parts: [], dirs: [], warnings: [] }
  const catalog = await loadCatalog(profile, settings, cwd)
  // Anything else that starts with a slash, a path say, is just text.
  const found = called && catalog.resolve(called)
  const isSkill = found && (found.ok || found.problem.code === 'skillAmbiguous')
  const present = session?.prefix.sections.map(({ source }) => source) ?? []
  const loaded = await loadRequested(
    catalog,
    settings,
    isSkill ? [...named, called] : named,
    present,
    session?.id,
  )
  return {
    parts: loaded.skills.map((one): MessagePart => ({
      kind: 'skill',
      ...skillPart(heldAs(one, settings, session?.ignoreRules)),
    })),
    dirs: loaded.named.map(({ dir }) => dir),
    warnings: loaded.warnings,
  }
}

/** The date, the working folder, the caller's instructions and `more`, except what the model already has. */
export function newContextParts(
  profile: Profile,
  settings: Settings,
  history: readonly ModelMessage[],
  { cwd, instructions }: { cwd: string; instructions?: string },
  more: MessagePart[],
): MessagePart[] {
  const { host } = profile
  const system = SYSTEM_NAMES[host.platform] ?? host.platform
  const current: MessagePart[] = [
    { kind: 'date', text: dateNote(profile, settings) },
    { kind: 'folder', text: `The working folder, on ${system}, is ${cwd}` },
  ]
  if (instructions)
    current.push({
      kind: 'instructions',
      text: `<caller_instructions>\n${instructions}\n</caller_instructions>`,
    })
  const told = history.flatMap(partsOf)
  return [
    // Only the latest part of each kind counts, so a return to an earlier value is sent again.
    ...current.filter(({ kind, text }) => told.findLast((part) => part.kind === kind)?.text !== text),
    ...more.filter(({ text }) => !told.some((part) => part.text === text)),
  ]
}
