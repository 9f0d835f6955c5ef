import { chatKey, type Chat } from '#core/features/telegram'

/**
 * Repeats `step` for a chat until it finds nothing to do. Chats run side by side, and each takes one step at
 * a time.
 */
export function createLanes(
  step: (chat: Chat) => Promise<boolean>,
  signal: AbortSignal,
  fail: (error: unknown) => void,
) {
  const running = new Map<string, Promise<void>>()
  /** Chats woken during a step, which may have missed the new work. */
  const woken = new Set<string>()

  async function drain(chat: Chat, key: string): Promise<void> {
    try {
      do woken.delete(key)
      while (((await step(chat)) || woken.has(key)) && !signal.aborted)
    } catch (error) {
      fail(error)
    }
    running.delete(key)
  }

  return {
    wake(this: void, chat: Chat): void {
      const key = chatKey(chat)
      if (running.has(key)) woken.add(key)
      else if (!signal.aborted) running.set(key, drain(chat, key))
    },
    settled: () => Promise.all(running.values()),
  }
}
