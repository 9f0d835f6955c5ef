// The output formats of `chat -q`.
import type { TurnResult } from '#core/agent'
import type { TurnEvent } from '#shared/chat'
import { inert, truncate } from '#shared/lib'
import { ruleJson } from '#shared/rules'
import { explain } from '../lib/advice.ts'
import { note, print } from '../lib/output.ts'

export interface Reporter {
  start(model: string, sessionId: string): void
  event(event: TurnEvent): void
  end(result: TurnResult, exitCode: number): void
}

const MAX_TOOL_OUTPUT = 5000

/** Hermes's stream-json: one object a line. */
export function jsonReporter(): Reporter {
  const started = performance.now()
  const emit = (type: string, fields: object) =>
    print(JSON.stringify({ type, ...fields, timestamp: Date.now() }))
  let session_id = ''
  // Results are also recorded for calls that this run never made, such as those of a killed process.
  const made = new Set<string>()
  return {
    start(model, sessionId) {
      session_id = sessionId
      emit('system', { subtype: 'init', model, session_id })
    },
    event(event) {
      if (event.type === 'text') emit('text', { text: event.text })
      if (event.type === 'tool-start') {
        made.add(event.call.id)
        emit('tool_use', { name: event.call.name, tool_call_id: event.call.id, input: event.call.input })
      }
      if (event.type === 'message' && event.message.role === 'tool' && made.has(event.message.callId)) {
        const { name, callId, output, durationMs, isError } = event.message
        const kept = truncate(output, MAX_TOOL_OUTPUT, '')
        const shown = kept === output ? output : `${kept}...`
        emit('tool_result', {
          name,
          tool_call_id: callId,
          output: shown,
          duration_ms: durationMs,
          is_error: isError,
        })
      }
    },
    end({ text, usage, problem, status, rules }, exit_code) {
      const { input, output, cacheRead, cacheWrite, cost, saved } = usage
      emit('result', {
        session_id,
        exit_code,
        text,
        tokens: { input, output, total: input + output, cache_read: cacheRead, cache_write: cacheWrite },
        cost_usd: cost,
        cache_saved_usd: saved,
        rules: rules.map(ruleJson),
        duration_ms: Math.round(performance.now() - started),
        error: status === 'stopped' ? 'Interrupted.' : problem && explain(problem),
      })
    },
  }
}

/** The text as it arrives, and on stderr a line for each tool. */
export function textReporter(): Reporter {
  let midLine = false
  const endLine = () => {
    if (midLine) process.stdout.write('\n')
    midLine = false
  }
  return {
    start: () => undefined,
    event(event) {
      if (event.type === 'text') {
        process.stdout.write(inert(event.text))
        midLine = !event.text.endsWith('\n')
      } else if (event.type === 'tool-start') {
        endLine()
        note(`· ${event.call.name}`)
      }
    },
    end: endLine,
  }
}

/** The final answer alone. */
export function quietReporter(): Reporter {
  return {
    start: () => undefined,
    event: () => undefined,
    end({ text }) {
      if (text) print(text)
    },
  }
}
