// Reads an update: whether it is meant for the bot, and what it asks for.
import type { Message, Update, UserFromGetMe } from 'grammy/types'
import type { GroupRules, Incoming } from '#core/features/telegram'
import { isCommand, type Completion } from '#shared/chat'
import { firstSpoken } from '#shared/i18n'
import { oneLine, truncate } from '#shared/lib'

/** What a person sends and the agent cannot take. Anything else without text is Telegram's own notice. */
const UNSUPPORTED = [
  ...(['animation', 'audio', 'voice', 'video', 'video_note', 'sticker', 'story', 'paid_media'] as const),
  ...(['contact', 'location', 'poll', 'dice', 'game', 'checklist', 'rich_message'] as const),
]
const GENERAL_TOPIC = 1

function fileOf({ photo, document }: Message): Incoming['file'] {
  const largest = photo?.toSorted((a, b) => b.width - a.width)[0]
  const file = largest ?? document
  const name = largest ? 'photo.jpg' : (document?.file_name ?? 'file')
  return file && { id: file.file_id, name, size: file.file_size ?? 0 }
}

/** Adds each text link's URL, which Telegram leaves out of the message's text. */
function textOf({ text, caption, entities, caption_entities }: Message): string {
  return (entities ?? caption_entities ?? []).reduceRight(
    (all, entity) => {
      const end = entity.offset + entity.length
      return entity.type === 'text_link' ? `${all.slice(0, end)} (${entity.url})${all.slice(end)}` : all
    },
    text ?? caption ?? '',
  )
}

function isHeard(message: Message, topic: number | undefined, isCalled: boolean, rules: GroupRules): boolean {
  const chat = String(message.chat.id)
  const inTopic = String(topic ?? GENERAL_TOPIC)
  if (rules.chats.length > 0 && !rules.chats.includes(chat)) return false
  if (rules.topics.length > 0 && !rules.topics.includes(inTopic)) return false
  if (topic !== undefined && rules.ignoredTopics.includes(inTopic)) return false
  return isCalled || !rules.requireMention || rules.freeChats.includes(chat)
}

/** A forwarded text is someone else's words, and never a command. */
function classify(message: Message, text: string, quick: Completion[]): Pick<Incoming, 'kind' | 'text'> {
  if (UNSUPPORTED.some((kind) => kind in message)) return { kind: 'unsupported', text: '' }
  if (message.text === undefined || message.forward_origin) return { kind: 'message', text }
  const command = text.replace(/^\/\S+/, (name) => name.toLowerCase())
  if (/^\/stop(\s|$)/.test(command)) return { kind: 'stop', text: '' }
  if (/^\/start(\s|$)/.test(command)) return { kind: 'command', text: '/start' }
  if (isCommand(command)) return { kind: 'command', text: command }
  return { kind: isCommand(text, quick) ? 'command' : 'message', text }
}

/** `albums` holds the albums that addressed the bot, since only an album's first photo has the caption. */
export function readUpdate(
  { update_id: update, message }: Update,
  me: UserFromGetMe,
  rules: GroupRules,
  albums: ReadonlySet<string>,
  quick: Completion[],
): Incoming | undefined {
  // A message sent as a group or a channel has no verifiable sender.
  if (!message?.from || message.from.is_bot || message.sender_chat) return undefined
  const { from, chat, media_group_id: album } = message
  const isGroup = chat.type !== 'private'
  // Outside forums a thread is only a chain of replies.
  const topic = message.is_topic_message ? message.message_thread_id : undefined
  const replied = message.reply_to_message?.forum_topic_created ? undefined : message.reply_to_message

  const written = textOf(message).trim()
  const [, name, addressee] = /^(\/[^\s@/]+)@(\w+)(?=\s|$)/.exec(written) ?? []
  if (addressee && addressee.toLowerCase() !== me.username.toLowerCase()) return undefined
  const mention = `@${me.username}(?!\\w)`
  const isCalled =
    Boolean(addressee) ||
    new RegExp(`(?<!\\w)${mention}`, 'i').test(written) ||
    replied?.from?.id === me.id ||
    (album !== undefined && albums.has(album))
  if (isGroup && !isHeard(message, topic, isCalled, rules)) return undefined

  const bare = name
    ? written.replace(/^\S+/, () => name)
    : written.replace(new RegExp(`^${mention}[\\s,:]*`, 'i'), '') || written
  const { kind, text } = classify(message, bare, quick)
  const file = kind === 'message' ? fileOf(message) : undefined
  if (kind === 'message' && !text && !file) return undefined
  const fullName = [from.first_name, from.last_name, from.username && `(@${from.username})`].join(' ')
  return {
    update,
    chat: { bot: String(me.id), id: chat.id, topic },
    messageId: message.message_id,
    isGroup,
    sender: {
      id: String(from.id),
      name: truncate(oneLine(fullName.replace(/\p{Cf}/gu, '')), 100),
      language: firstSpoken([from.language_code ?? '']),
    },
    kind,
    text,
    // The agent has its own replies already.
    quote: message.quote?.text ?? (replied && replied.from?.id !== me.id ? textOf(replied) : undefined),
    file,
    album,
  }
}
