import { knownKeys, redactText, type Profile } from '#core/config'
import { truncate } from '#shared/lib'

/** Honcho refuses a message of more than 25,000 characters. */
export const MAX_SENT_CHARS = 24_000
/** So that a key which straddles the cut is still seen whole. */
export const SLACK_CHARS = 8192

/** A text as a provider gets it: cut to length, and without the keys that someone pasted. If those cannot be read, it throws. */
export async function outgoing(profile: Profile, text: string, limit = MAX_SENT_CHARS): Promise<string> {
  const keys = await knownKeys(profile)
  return truncate(redactText(truncate(text, limit + SLACK_CHARS), keys), limit).toWellFormed()
}
