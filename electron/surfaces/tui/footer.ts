import { SUBSYSTEMS } from '#shared/changes'
import { groupDigits } from '#shared/lib'
import { costWords, totalUsage } from '#shared/models'
import { fileGauge } from './gauge.ts'
import type { OpenChat } from './open-chat.ts'
import type { Status } from './status.ts'
import { flow, indent, safeLine, stack, t, type Block } from './text.ts'
import { bad, caution, muted } from './theme.ts'

const DOT = ' · '

function waiting({ pending }: Status): string[] {
  return SUBSYSTEMS.flatMap((subsystem) => {
    const { length } = pending.filter((item) => item.subsystem === subsystem)
    const noun = `${subsystem === 'skills' ? 'skill' : 'memory'} ${length === 1 ? 'write' : 'writes'}`
    return length > 0
      ? caution(`${groupDigits(length)} ${noun} waiting`) + muted(` /${subsystem} pending`)
      : []
  })
}

function drift({ drifted }: Status): string[] {
  if (drifted.length === 0) return []
  const names = drifted.length > 3 ? [...drifted.slice(0, 2), `${drifted.length - 2} more`] : drifted
  return [caution(`Changed on disk: ${safeLine(names.join(', '))}`), muted('/new starts from it')]
}

export function footer(status: Status, { options, session, history }: OpenChat): Block {
  const { model, window, contextUsed, cachedPercent } = status
  const context = `context ${groupDigits(contextUsed)}${window ? `/${groupDigits(window)}` : ''}`
  const usage = totalUsage(history)
  const facts = [
    model ? safeLine(model) : caution(t('status.noModel')),
    model ? muted(context) : '',
    cachedPercent === undefined ? '' : muted(t('status.cached', { percent: cachedPercent })),
    ...costWords(usage, t).map(muted),
    (session?.ignoreRules ?? options.ignoreRules) ? caution('rules and memory ignored') : '',
    options.yolo ? caution('commands run unasked') : '',
    status.processes > 0 ? `${status.processes} running${muted(' /processes')}` : '',
    status.isConfigBroken ? bad('config.yaml cannot be read') : '',
  ]
  return indent(
    stack(
      flow(status.memory.map(fileGauge), '   '),
      flow(facts, muted(DOT)),
      flow(waiting(status), muted(DOT)),
      flow(drift(status), muted(DOT)),
    ),
  )
}
