import type { Update, UserFromGetMe } from 'grammy/types'
import {
  botIdOf,
  connectionOf,
  noteStrangers,
  roleOf,
  takeBatch,
  unfinishedChats,
  withBot,
  type Connection,
  type Incoming,
} from '#core/features/telegram'
import { logged, phrase } from '#shared/problems'
import type { Service, ServiceContext } from '../lib/service.ts'
import { openChats } from './chats.ts'
import { apiSignal, connect } from './client.ts'
import { MENU } from './commands.ts'
import { readUpdate } from './intake.ts'
import { policyReader, type Policy } from './policy.ts'
import { poll } from './poll.ts'

const REMEMBERED = 1000

/** Adds to a set that forgets its oldest. Returns whether the item was new. */
function remember(set: Set<string>, item: string): boolean {
  if (set.has(item)) return false
  const [oldest = ''] = set
  if (set.add(item).size > REMEMBERED) set.delete(oldest)
  return true
}

/** Stores the messages of those who are allowed. Of anyone else it keeps the id and the name, never the words. */
function admitter({ profile, log }: ServiceContext, readPolicy: () => Promise<Policy>) {
  const named = new Set<string>()
  const albums = new Set<string>()
  return async (me: UserFromGetMe, updates: Update[]): Promise<Incoming[]> => {
    const { access, groups, quick } = await readPolicy()
    const allowed: Incoming[] = []
    const strangers: Incoming['sender'][] = []
    for (const update of updates) {
      const message = readUpdate(update, me, groups, albums, quick)
      if (!message) continue
      if (message.album) remember(albums, message.album)
      if (roleOf(access, message.sender.id, message.isGroup)) allowed.push(message)
      else strangers.push(message.sender)
    }
    if (strangers.length > 0)
      await noteStrangers(
        profile,
        strangers.map(({ id, name }) => ({ id, name, at: profile.host.now() })),
      )
    for (const { id } of strangers) if (remember(named, id)) log(phrase('telegramStranger', { id }))
    const ids = updates.map((update) => update.update_id)
    return takeBatch(profile, String(me.id), ids, allowed)
  }
}

async function serve(outer: ServiceContext, connection: Connection): Promise<void> {
  const ending = new AbortController()
  const context = { ...outer, signal: AbortSignal.any([outer.signal, ending.signal]) }
  const { profile, signal } = context
  const client = connect(profile.host, connection)
  const readPolicy = policyReader(context)
  await readPolicy()
  const admit = admitter(context, readPolicy)
  const chats = openChats(client, context, readPolicy, (error) => ending.abort(error))

  try {
    let isFirst = true
    for await (const { me, updates } of poll(client, context)) {
      for (const { chat, kind } of updates.length > 0 ? await admit(me, updates) : []) {
        if (kind === 'stop') chats.stop(chat)
        chats.wake(chat)
      }
      if (!isFirst) continue
      isFirst = false
      for (const chat of await unfinishedChats(profile, String(me.id))) chats.wake(chat)
      // The commands work without their menu.
      client.api.setMyCommands(MENU, {}, apiSignal(signal)).catch(logged("setting Telegram's menu"))
    }
    ending.signal.throwIfAborted()
  } finally {
    ending.abort()
    await chats.settled()
  }
}

export const service: Service<Connection> = {
  configure: connectionOf,
  run: (context, connection) =>
    withBot(context.profile, botIdOf(connection.token), () => serve(context, connection)),
}
