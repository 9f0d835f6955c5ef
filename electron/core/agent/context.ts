// What varies rides in the user's message, so that each request extends the one before.
import type { Profile, Settings } from '#core/config'
import { loadRequested } from '#core/prompt'
import { BEARINGS, lastTold } from '#core/sessions'
import { loadCatalog, skillBlock } from '#core/skills'
import type { Message, ModelMessage, Session } from '#shared/chat'
import { editState } from './file-edits.ts'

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
  return `${BEARINGS.date}${WEEKDAYS[today.getDay()]}, ${day.join('-')}.`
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
  if (named.length === 0 && !called) return { blocks: [], names: [], warnings: [] }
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
    blocks: loaded.skills.map(skillBlock),
    names: loaded.named.map(({ name }) => name),
    warnings: loaded.warnings,
  }
}

/** The model would otherwise go on believing that its last edit to a file stands. */
export async function revertNotes(profile: Profile, history: readonly Message[]): Promise<string[]> {
  const edits = history.flatMap((message) =>
    message.role === 'tool' && message.edit ? [{ ...message.edit, callId: message.callId }] : [],
  )
  const notes: string[] = []
  for (const edit of new Map(edits.map((latest) => [latest.path, latest])).values()) {
    const state = await editState(profile, edit).catch(() => undefined)
    if (state === 'reverted') notes.push(`Your edit to ${edit.path} (${edit.callId}) has been reverted.`)
  }
  return notes
}

const CALLER = '<caller_instructions>'
const callerBlock = (instructions: string) => `${CALLER}\n${instructions}\n</caller_instructions>`

/** Only the latest count, so a caller that goes back to earlier ones has them told again. */
const isInForce = (told: string[], instructions: string) =>
  told.findLast((context) => context.includes(CALLER))?.includes(callerBlock(instructions)) === true

/** The date, the working folder and some other notes, less what the model has been told already. */
export function turnContext(
  { host }: Profile,
  history: readonly ModelMessage[],
  cwd: string,
  notes: string[],
  instructions?: string,
): string | undefined {
  const told = history.flatMap((message) =>
    message.role === 'user' && message.context ? [message.context] : [],
  )
  const date = dateNote(host.now())
  const place = `${BEARINGS.place}on ${SYSTEM_NAMES[host.platform] ?? host.platform}, is ${cwd}`
  return (
    [
      ...(lastTold(history, BEARINGS.date) === date ? [] : [date]),
      ...(lastTold(history, BEARINGS.place) === place ? [] : [place]),
      ...(instructions && !isInForce(told, instructions) ? [callerBlock(instructions)] : []),
      ...notes.filter((note) => !told.some((context) => context.includes(note))),
    ].join('\n\n') || undefined
  )
}
