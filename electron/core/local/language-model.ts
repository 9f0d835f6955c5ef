// The built-in model as one more provider behind the adapter.
import { totalmem } from 'node:os'
import type { LanguageModelV4, LanguageModelV4StreamPart } from '@ai-sdk/provider'
import type { Prefix } from '#shared/chat.ts'
import type { Phrase } from '#shared/problem.ts'
import { sha256 } from '../home/hash.ts'
import type { Host } from '../home/host.ts'
import type { Endpoint } from '../models/endpoint.ts'
import { engine } from './engine-process.ts'
import { localOptions } from './options.ts'
import { keepMeasures, knownMeasure } from './measures.ts'
import { findModelFile, statesDir } from './places.ts'
import type { EngineSetup, Generated, Measure } from './protocol.ts'

/** A window costs memory whether or not it is filled: for the models on offer, about 150 KB a token. */
export const defaultWindow = (memoryBytes = totalmem()) => (memoryBytes > 20e9 ? 32_768 : 16_384)

async function setupOf(
  host: Host,
  { model, contextLength, local = localOptions({}) }: Endpoint,
): Promise<EngineSetup> {
  const { gpu, cacheBytes, threads } = local
  const file = await findModelFile(host, model)
  return {
    ...file,
    gpu,
    cacheBytes,
    threads,
    statesDir: statesDir(host),
    maxWindow: contextLength ?? defaultWindow(),
  }
}

/** The model's window, and a prefix's size by its own tokenizer. Only its vocabulary is loaded for this. */
export async function measure(
  host: Host,
  endpoint: Endpoint,
  prefix?: Pick<Prefix, 'system' | 'tools'>,
): Promise<Measure> {
  const setup = await setupOf(host, endpoint)
  const sent = prefix && { system: prefix.system, tools: prefix.tools }
  const keyOf = (measured?: object) => sha256(JSON.stringify([setup.identity, setup.maxWindow, measured]))
  const known = await knownMeasure(host, keyOf(sent))
  if (known) return known
  const outcome = await engine.run(setup, { type: 'measure', prefix: sent })
  if (outcome.type !== 'measured') throw new Error('The inference process answered another question')
  await keepMeasures(host, [
    [keyOf(sent), outcome.result],
    [keyOf(), { ...outcome.result, tokens: 0 }],
  ])
  return outcome.result
}

export interface Listener {
  tools: Prefix['tools']
  keep: boolean
  onStatus(this: void, status: Phrase): void
}

export async function builtInModel(
  host: Host,
  endpoint: Endpoint,
  { tools, keep, onStatus }: Listener,
): Promise<Pick<LanguageModelV4, 'doStream'>> {
  const setup = await setupOf(host, endpoint)
  const { temperature } = endpoint.local ?? localOptions({})
  return {
    async doStream({ prompt, maxOutputTokens: maxTokens, abortSignal }) {
      const job = { type: 'generate', generation: { prompt, tools, keep, maxTokens, temperature } } as const
      const cancelled = new AbortController()
      const signal = AbortSignal.any([cancelled.signal, ...(abortSignal ? [abortSignal] : [])])
      const stream = new ReadableStream<LanguageModelV4StreamPart>({
        start(parts) {
          const ending = engine.run(setup, job, signal, (progress) => {
            if (progress.type === 'status') onStatus(progress.status)
            else parts.enqueue({ type: `${progress.type}-delta`, id: progress.type, delta: progress.text })
          })
          // As a part, an error comes after the text so far. Failing the stream would drop what is unread.
          void ending
            .then((outcome) => (outcome.type === 'generated' ? lastParts(outcome.result) : []))
            .catch((error: unknown): LanguageModelV4StreamPart[] => [{ type: 'error', error }])
            .then((last) => {
              if (cancelled.signal.aborted) return undefined
              for (const part of last) parts.enqueue(part)
              return parts.close()
            })
        },
        cancel: () => cancelled.abort(),
      })
      return { stream }
    },
  }
}

function lastParts({
  calls,
  cutOff,
  promptTokens,
  cachedTokens,
  outputTokens,
}: Generated): LanguageModelV4StreamPart[] {
  const reason = cutOff ? 'length' : 'stop'
  return [
    ...calls.map(
      ({ name, input }) =>
        ({ type: 'tool-call', toolCallId: '', toolName: name, input: JSON.stringify(input) }) as const,
    ),
    {
      type: 'finish',
      finishReason: { unified: reason, raw: reason },
      usage: {
        inputTokens: {
          total: promptTokens,
          noCache: promptTokens - cachedTokens,
          cacheRead: cachedTokens,
          cacheWrite: 0,
        },
        outputTokens: { total: outputTokens, text: undefined, reasoning: undefined },
      },
    },
  ]
}
