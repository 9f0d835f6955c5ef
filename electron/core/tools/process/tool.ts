import { z } from 'zod'
import { parseCommandLine, permitInput } from '#core/permissions'
import { pause } from '#core/platform'
import { oneLine } from '#shared/lib'
import { failure } from '#shared/problems'
import { wholeNumber } from '../fields.ts'
import { admitCommand } from '../keep-rules/admit.ts'
import { LiveOutput } from '../live-output.ts'
import { fitOutput, OUTPUT_ROOM, printable } from '../long-output.ts'
import { defineTool } from '../tool.ts'
import { MAX_SECONDS, Processes, SETTLE_MS } from './processes.ts'

const LOG_LINES = 200

export const processTool = defineTool({
  name: 'process',
  aliases: ['process_manage'],
  toolset: 'terminal',
  effects: ['run'],
  description:
    'Manage background commands. poll: new output. wait: until it ends, or timeout seconds. log: limit lines from offset, or the last. ' +
    'write sends data to its input, submit adds Enter, close ends the input.',
  input: z.object({
    action: z.enum(['list', 'poll', 'wait', 'log', 'kill', 'write', 'submit', 'close']),
    session_id: z.string().nullish(),
    data: z.string().nullish(),
    timeout: wholeNumber,
    offset: wholeNumber,
    limit: wholeNumber,
  }),
  isExtra: true,

  async run({ action, session_id, data, timeout, offset, limit }, context) {
    const { runtime, settings, signal } = context
    const processes = runtime.part(Processes)
    if (action === 'list') {
      const listed = [...processes.all.values()].map(({ id, command, ending }) => ({
        session_id: id,
        command,
        status: ending ? 'exited' : 'running',
        exit_code: ending?.exitCode,
      }))
      const text = listed
        .map(({ session_id: id, status, command }) => `${id}  ${status}  ${oneLine(command)}`)
        .join('\n')
      return { content: { success: true, processes: listed }, details: { printed: { kind: 'output', text } } }
    }

    const found = processes.find(session_id ?? '')
    if (action === 'log') {
      const lines = printable(String(found.output)).split('\n')
      const count = limit || LOG_LINES
      const shown = typeof offset === 'number' ? lines.slice(offset, offset + count) : lines.slice(-count)
      const { text, whole } = await fitOutput(context, shown.join('\n'), OUTPUT_ROOM)
      return {
        content: { success: true, output: text, total_lines: lines.length, ...whole },
        details: { printed: { kind: 'output', text } },
      }
    }
    if (action === 'kill') await processes.stop(found.id)
    if (action === 'wait') {
      const seconds = Math.min(timeout || settings.config.terminal.timeout, MAX_SECONDS)
      using live = new LiveOutput(context)
      live.add(String(found.output))
      const over = new AbortController()
      void found.ended.then(() => over.abort())
      found.onOutput = live.add
      await pause(seconds * 1000, AbortSignal.any([signal, over.signal]))
      found.onOutput = undefined
    }
    if (action === 'write' || action === 'submit' || action === 'close') {
      if (found.ending || !found.input?.writable) throw failure('processTakesNoInput', { id: found.id })
      if (action === 'close') found.input.end()
      else {
        const sent = `${data ?? ''}${action === 'submit' ? '\n' : ''}`
        // The process may be a shell.
        await admitCommand(context, parseCommandLine(found.unfinishedLine + sent), context.workspace.cwd)
        await permitInput(context, found.command, found.unfinishedLine + sent)
        found.unfinishedLine = /[^\n]*$/.exec(found.unfinishedLine + sent)?.[0] ?? ''
        found.input.write(sent)
      }
      await pause(SETTLE_MS, signal)
    }
    return processes.report(context, found)
  },
})
