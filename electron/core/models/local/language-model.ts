// The built-in model as one more provider behind the adapter.
import { totalmem } from 'node:os'
import type { Host } from '#core/config'
import { sha256 } from '#core/platform'
import type { Prefix } from '#shared/chat'
import { configOf } from '#shared/config'
import type { Endpoint } from '../endpoint.ts'
import type { Answer, Exchange, Part } from '../exchange.ts'
import { engine } from './engine-process.ts'
import { keepMeasures, knownMeasure } from './measures.ts'
import { localOptions } from './options.ts'
import { findModelFile, statesDir } from './places.ts'
import type { EngineSetup, Measure } from './protocol.ts'

/** Raise this when prefix rendering changes, to invalidate cached token counts. */
const PROMPT_VERSION = 2

/** A window costs memory whether or not it is filled: for the models on offer, about 150 KB a token. */
export const defaultWindow = (memoryBytes = totalmem()) => (memoryBytes > 20e9 ? 32_768 : 16_384)

async function setupOf(
  host: Host,
  { model, contextLength, local = localOptions(configOf({})) }: Endpoint,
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
  const keyOf = (measured?: object) =>
    sha256(JSON.stringify([PROMPT_VERSION, setup.identity, setup.maxWindow, measured]))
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

export async function sendToBuiltIn(host: Host, endpoint: Endpoint, exchange: Exchange): Promise<Answer> {
  const { prompt, sections, signal, onDelta, onProgress } = exchange
  const { maxTokens, effort, local: { temperature } = localOptions(configOf({})) } = endpoint
  const generation = { prompt, keep: sections !== undefined, maxTokens, effort, temperature }
  const said = { reasoning: '', text: '' }
  const outcome = await engine.run(
    await setupOf(host, endpoint),
    { type: 'generate', generation },
    signal,
    (progress) => {
      if (progress.type === 'status') onProgress(progress.status)
      else {
        said[progress.type] += progress.text
        onDelta(progress.type, progress.text)
      }
    },
  )
  if (outcome.type !== 'generated') throw new Error('The inference process answered another question')
  const { calls, cutOff, promptTokens, cachedTokens, outputTokens } = outcome.result
  return {
    parts: [
      { type: 'reasoning', text: said.reasoning },
      { type: 'text', text: said.text },
      ...calls.map((call): Part => ({ type: 'call', id: '', ...call })),
    ],
    usage: { input: promptTokens, output: outputTokens, cacheRead: cachedTokens, cacheWrite: 0 },
    isCutOff: cutOff,
  }
}
