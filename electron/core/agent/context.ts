// Context that varies goes in the user's message, so that each request extends the cached one before it.
import type { Profile, Settings } from '#core/config'
import { loadRequested } from '#core/prompt'
import { partsOf } from '#core/sessions'
import { loadCatalog, skillBlock } from '#core/skills'
import type { MessagePart, ModelMessage, Session } from '#shared/chat'

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']
const SYSTEM_NAMES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'macOS',
  win32: 'Windows',
  linux: 'Linux',
}

function dateNote(now: number): string {
  const today = new Date(now)
  const day = [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  )
  return `Today is ${WEEKDAYS[today.getDay()]}, ${day.join('-')}.`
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
      name: one.skill.name,
      text: skillBlock(one),
    })),
    dirs: loaded.named.map(({ dir }) => dir),
    warnings: loaded.warnings,
  }
}

/** The date, the working folder, the caller's instructions and `more`, except what the model already has. */
export function newContextParts(
  { host }: Profile,
  history: readonly ModelMessage[],
  { cwd, instructions }: { cwd: string; instructions?: string },
  more: MessagePart[],
): MessagePart[] {
  const system = SYSTEM_NAMES[host.platform] ?? host.platform
  const current: MessagePart[] = [
    { kind: 'date', text: dateNote(host.now()) },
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
