// Whether the agent knows what a file holds. It is worked out from the transcript, and so holds after a restart.
import type { Profile } from '#core/config'
import { relativeIfInside, sha256 } from '#core/platform'
import { liveMessages } from '#core/sessions'
import { changesOf, type StoredMessage } from '#shared/chat'
import type { ToolContext } from './tool.ts'

const hashOf = (text: string | null) => sha256(text?.replace(/^\uFEFF+/, '') ?? '')

export const sightOf = ({ profile }: ToolContext, path: string, text: string) => ({
  path: relativeIfInside(profile.dir, path),
  sha256: hashOf(text),
})

/** The hash of each file as the agent last knew it, by path. A summary carries those of the messages that it replaced. */
export function knownFiles(
  { dir }: Profile,
  history: readonly StoredMessage[],
  only?: string,
): Map<string, string> {
  const known = new Map<string, string>()
  for (const message of liveMessages(history)) {
    if (message.role === 'note' && message.kind === 'summary')
      for (const { path, sha256: hash } of message.seen ?? []) known.set(path, hash)
    const seen = message.role === 'tool' && message.details?.seen
    if (seen) known.set(seen.path, seen.sha256)
    for (const { path, before, after } of changesOf(message).filter(
      (change) => change.path === (only ?? change.path),
    )) {
      const key = relativeIfInside(dir, path)
      // The agent's own change tells it nothing of one that came before.
      if (before === null || (known.get(key) ?? hashOf(before)) === hashOf(before))
        known.set(key, hashOf(after))
    }
  }
  return known
}

/** Whether someone else has changed a file since the agent read it. */
export function hasChangedUnseen(context: ToolContext, path: string, text: string): boolean {
  const now = sightOf(context, path, text)
  const known = knownFiles(context.profile, context.history, path).get(now.path)
  return known !== undefined && known !== now.sha256
}
