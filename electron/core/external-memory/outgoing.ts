import { knownKeys, redactText, type Profile } from '#core/config'
import { truncate } from '#shared/lib'

/** Honcho refuses a message of more than 25,000 characters. */
export const MAX_SENT_CHARS = 24_000
/** So that a key which straddles the cut is still seen whole. */
export const SLACK_CHARS = 8192

/** Truncates a text and redacts its keys before it is sent. Throws if the known keys cannot be read. */
export async function outgoing(profile: Profile, text: string, limit = MAX_SENT_CHARS): Promise<string> {
  const keys = await knownKeys(profile)
  return truncate(redactText(truncate(text, limit + SLACK_CHARS), keys), limit).toWellFormed()
}
