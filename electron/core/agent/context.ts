// What varies rides in the user's message, so that each request extends the one before.
import type { Message, Session } from '#shared/chat.ts'
import type { Problem } from '#shared/problem.ts'
import type { Profile } from '../home/host.ts'
import type { Settings } from '../home/settings.ts'
import { skillBlock } from '../prompt/blocks.ts'
import { loadRequested } from '../prompt/skill-routes.ts'
import { loadCatalog } from '../skills/catalog.ts'

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

function dateNote(now: number): string {
  const today = new Date(now)
  const day = [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  )
  return `Today is ${WEEKDAYS[today.getDay()]}, ${day.join('-')}.`
}

/** The date and any skills asked for on a resume, less what the session has been told already. */
export async function turnContext(
  profile: Profile,
  settings: Settings,
  session: Session,
  history: readonly Message[],
  skills: readonly string[],
): Promise<{ context?: string; warnings: Problem[] }> {
  const present = session.prefix.sections.map(({ source }) => source)
  const requested =
    skills.length > 0
      ? await loadRequested(await loadCatalog(profile, settings), settings, skills, present)
      : undefined

  const told = history.flatMap((message) =>
    message.role === 'user' && message.context ? [message.context] : [],
  )
  const notes = [dateNote(profile.host.now()), ...(requested?.skills.map(skillBlock) ?? [])]
  const fresh = notes.filter((note) => !told.some((context) => context.includes(note)))
  return { context: fresh.join('\n\n') || undefined, warnings: requested?.warnings ?? [] }
}
