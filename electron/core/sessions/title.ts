import type { Message } from '#shared/chat'
import { oneLine, truncate } from '#shared/lib'

/** The default title from a user's message, or empty for any other message. */
export function titleFrom(message: Message): string {
  if (message.role !== 'user') return ''
  return truncate(oneLine(message.text) || oneLine(message.attachments?.[0]?.name ?? ''), 80)
}
