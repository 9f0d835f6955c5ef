import type { Profile, Settings } from '#core/config'
import { collectIn } from '#core/platform'
import { withParts } from '#core/sessions'
import type { Attachment, MessagePart, Session, StoredMessage } from '#shared/chat'
import { NO_TOKENS } from '#shared/models'
import type { Problem } from '#shared/problems'
import { calledName, skillsFor } from './context.ts'

export interface EarlierMessage {
  role: 'user' | 'assistant'
  text: string
  attachments?: Attachment[]
}

/** The caller holds only the text of a `/skill-name` call, so the skill is loaded again, where it was first called. */
export async function earlierMessages(
  profile: Profile,
  settings: Settings,
  session: Session,
  earlier: EarlierMessage[],
): Promise<{ messages: StoredMessage[]; warnings: Problem[] }> {
  const called = new Set<string>()
  const warnings: Problem[] = []
  async function skillIn(text: string): Promise<MessagePart[]> {
    const name = calledName(text)
    if (!name || called.has(name)) return []
    called.add(name)
    // The caller cannot withdraw an earlier message, so a skill that fails to load is only a warning.
    const loading = skillsFor(profile, settings, { text, cwd: session.cwd }, session)
    return loading.then(({ parts }) => parts, collectIn(warnings, []))
  }

  const at = session.createdAt
  const messages: StoredMessage[] = []
  for (const [id, { role, text, attachments }] of earlier.entries()) {
    messages.push(
      role === 'user'
        ? { id, at, ...withParts({ role, text, attachments }, await skillIn(text)) }
        : { id, at, role, text, calls: [], model: '', stop: 'done', usage: NO_TOKENS },
    )
  }
  return { messages, warnings }
}
