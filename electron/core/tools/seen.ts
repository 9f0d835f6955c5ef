// Whether the agent knows what a file holds. It is worked out from the transcript, and so holds after a restart.
import { relativeIfInside, sha256 } from '#core/platform'
import { changesOf } from '#shared/chat'
import type { ToolContext } from './tool.ts'

const hashOf = (text: string | null) => sha256(text?.replace(/^\uFEFF+/, '') ?? '')

export const sightOf = ({ profile }: ToolContext, path: string, text: string) => ({
  path: relativeIfInside(profile.dir, path),
  sha256: hashOf(text),
})

/** Whether someone else has changed a file since the agent read it. */
export function hasChangedUnseen(context: ToolContext, path: string, text: string): boolean {
  const now = sightOf(context, path, text)
  let known: string | undefined
  for (const message of context.history) {
    const seen = message.role === 'tool' && message.details?.seen
    if (seen && seen.path === now.path) known = seen.sha256
    // The agent's own change tells it nothing of one that came before.
    for (const { before, after } of changesOf(message).filter((change) => change.path === path))
      if (before === null || (known ?? hashOf(before)) === hashOf(before)) known = hashOf(after)
  }
  return known !== undefined && known !== now.sha256
}
