// The lines above the input while a turn runs.
import { visibleWidth } from '@earendil-works/pi-tui'
import { truncate } from '#shared/lib'
import { clip, safeLine, t } from './text.ts'
import { accent, muted } from './theme.ts'

export const SPINNER_MS = 100
const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const QUEUED_SHOWN = 3
const LONGER_THAN_A_LINE = 500

const excerpt = (text: string) => safeLine(truncate(text, LONGER_THAN_A_LINE))

export function activityLine(
  activity: string,
  work: { since: number; stop: AbortController },
  width: number,
): string {
  const elapsed = Math.max(0, Date.now() - work.since)
  const frame = accent(FRAMES.charAt(Math.floor(elapsed / SPINNER_MS) % FRAMES.length))
  if (work.stop.signal.aborted) return `${frame} Stopping…`
  const hint = ` ${Math.floor(elapsed / 1000)}s · Ctrl-C stops`
  return `${frame} ${clip(excerpt(activity) || t('chat.working'), width - 2 - visibleWidth(hint))}${muted(hint)}`
}

export function queuedLines(queued: string[]): string[] {
  const lines = queued.slice(0, QUEUED_SHOWN).map((text) => `${t('queue.title')}: ${excerpt(text)}`)
  if (queued.length > QUEUED_SHOWN) lines.push(`and ${queued.length - QUEUED_SHOWN} more`)
  return lines.map((line) => muted(`  ${line}`))
}
