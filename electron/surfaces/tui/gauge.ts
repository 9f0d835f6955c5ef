import type { Usage } from '#shared/changes'
import { groupDigits } from '#shared/lib'
import { MEMORY_FILE_NAMES } from '#shared/memory'
import type { MemoryFile } from '#shared/memory-editor'
import { flow, indent, type Block } from './text.ts'
import { accent, bad, caution, muted } from './theme.ts'

const CELLS = 8
const NEARLY_FULL = 0.8

function gauge(chars: number, limit: number): string {
  const share = chars / Math.max(1, limit)
  // It looks empty or full only when it is.
  const filled =
    share >= 1 ? CELLS : Math.min(CELLS - 1, Math.max(Math.sign(chars), Math.round(share * CELLS)))
  const style = share > 1 ? bad : share >= NEARLY_FULL ? caution : accent
  const bar = style('█'.repeat(filled)) + muted('░'.repeat(CELLS - filled))
  return `${bar} ${groupDigits(chars)}/${groupDigits(limit)}${chars > limit ? bad(' over') : ''}`
}

export function fileGauge({ target, chars, limit, enabled, problem }: MemoryFile): string {
  const state = problem ? bad('unreadable') : enabled ? gauge(chars, limit) : 'off'
  return `${muted(MEMORY_FILE_NAMES[target])} ${state}`
}

export const gaugeChange = ({ target, before, after, limit }: Usage): Block =>
  indent(flow([`${MEMORY_FILE_NAMES[target]} ${gauge(before, limit)}`, `→ ${gauge(after, limit)}`], ' '))
