import type { Message } from '#shared/chat'
import { oneLine, truncate } from '#shared/lib'

/** The title that a message gives to a session that has none. Only the user's gives one. */
export function titleFrom(message: Message): string {
  if (message.role !== 'user') return ''
  return truncate(oneLine(message.text) || oneLine(message.attachments?.[0]?.name ?? ''), 80)
}
