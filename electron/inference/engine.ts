// One loaded model. It evaluates only the tokens that neither its memory nor the disk already holds.
import type { LlamaChat, LlamaContextSequence, Token } from 'node-llama-cpp'
import type { EngineSetup, Generated, Generation, Progress } from '#core/models'
import type { Effort } from '#shared/models'
import { failure, phrase } from '#shared/problems'
import { chatIn, loadModel, windowOf } from './llama.ts'
import { commonLength, historyOf, prefixTokensOf, speakerFor, tokensOf } from './prompt.ts'
import { StateStore, type StateKind } from './state-store.ts'

/** Evaluation can be stopped, and reports progress, between batches of this size. */
const BATCH_TOKENS = 256
/** With fewer tokens, evaluating is quicker than reading or writing a state. */
const MIN_SAVED_TOKENS = 32
/** Room for the chat format's own tokens, without which the library would silently truncate the history. */
const MARGIN_TOKENS = 32

/** With more effort, only the window limits the reasoning. */
const THOUGHT_TOKENS: Partial<Record<Effort, number>> = { off: 0, minimal: 256, low: 1024, medium: 4096 }

type Tell = (progress: Progress) => void

export class Engine {
  private readonly chat: LlamaChat
  private readonly sequence: LlamaContextSequence
  private readonly store: StateStore
  private readonly window: number
  /** What is in memory and not on disk: the lengths of its prefix and of its last prompt. */
  private unsaved?: { prefix: number; prompt: number }

  static async load(setup: EngineSetup, signal: AbortSignal, tell: Tell): Promise<Engine> {
    tell({ type: 'status', status: phrase('localLoading') })
    const model = await loadModel(setup, {
      loadSignal: signal,
      gpuLayers: { fitContext: { contextSize: setup.maxWindow } },
    })
    try {
      const window = windowOf(model, setup)
      // Without the full cache, a sliding-window model could not go back to its prefix.
      const context = await model.createContext({
        contextSize: window,
        threads: setup.threads,
        swaFullCache: true,
        failedCreationRemedy: false,
      })
      const { gpu, llamaCppRelease } = model.llama
      const identity = JSON.stringify([setup.identity, llamaCppRelease.release, gpu, model.gpuLayers > 0])
      return new Engine(
        await chatIn(context.getSequence()),
        new StateStore(setup.statesDir, identity, setup.cacheBytes),
        window,
      )
    } catch (error) {
      await model.dispose()
      throw error
    }
  }

  private constructor(chat: LlamaChat, store: StateStore, window: number) {
    this.chat = chat
    this.sequence = chat.sequence
    this.store = store
    this.window = window
  }

  async generate(
    { prompt: given, keep, maxTokens, effort, temperature }: Generation,
    signal: AbortSignal,
    tell: Tell,
  ): Promise<Generated> {
    const { chat, sequence, window } = this
    const { speaker, prompt } = speakerFor(sequence.model, chat.chatWrapper, given)
    const history = historyOf(prompt)
    const tokens = tokensOf(speaker, history)
    const room = window - tokens.length - MARGIN_TOKENS
    const full = () =>
      failure('contextFull', {
        model: sequence.model.filename ?? '',
        detail: `${tokens.length} > ${window - 2 * MARGIN_TOKENS}`,
      })
    if (room < MARGIN_TOKENS) throw full()

    const { system } = speakerFor(sequence.model, chat.chatWrapper, { ...given, entries: [] }).prompt
    const prefix = keep ? commonLength(prefixTokensOf(speaker, system), tokens) : 0
    const before = sequence.tokenMeter.usedInputTokens
    // The library evaluates the last token itself, to sample the reply from it.
    await this.catchUp(tokens.slice(0, -1), prefix, signal, tell)
    const evaluated = sequence.tokenMeter.usedInputTokens - before + 1
    this.unsaved = keep ? { prefix, prompt: tokens.length - MARGIN_TOKENS / 4 } : undefined

    const sampled = sequence.tokenMeter.usedOutputTokens
    const { functionCalls = [], metadata } = await chat.generateResponse(history, {
      functions: speaker.functions,
      signal,
      stopOnAbortSignal: true,
      maxTokens: Math.min(room, maxTokens ?? room),
      budgets: { thoughtTokens: effort && THOUGHT_TOKENS[effort] },
      temperature,
      topK: 20,
      topP: 0.8,
      // A repeat penalty would damage paths, names and code.
      repeatPenalty: false,
      contextShift: { size: 1, strategy: () => Promise.reject(full()) },
      onResponseChunk: ({ text, segmentType }) =>
        tell({ type: segmentType === 'thought' ? 'reasoning' : 'text', text }),
      onFunctionCallParamsChunk: ({ functionName }) =>
        tell({ type: 'status', status: phrase('localCalling', { name: functionName }) }),
    })
    return {
      calls: functionCalls.map(({ functionName, params }) => ({
        name: functionName,
        input: params ?? {},
      })),
      cutOff: metadata.stopReason === 'maxTokens' && functionCalls.length === 0,
      promptTokens: tokens.length,
      cachedTokens: Math.max(0, tokens.length - evaluated),
      outputTokens: sequence.tokenMeter.usedOutputTokens - sampled,
    }
  }

  /** Saves the conversation in memory, which is about to be lost. */
  async saveConversation(): Promise<void> {
    const { unsaved, sequence } = this
    this.unsaved = undefined
    if (unsaved && sequence.nextTokenIndex - unsaved.prefix >= MIN_SAVED_TOKENS)
      await this.save('conversation', unsaved.prompt)
  }

  private async catchUp(tokens: Token[], prefix: number, signal: AbortSignal, tell: Tell): Promise<void> {
    const { sequence, store } = this
    const shared = () => sequence.compareContextTokens(tokens).firstDifferentIndex
    if (shared() < (this.unsaved?.prompt ?? 0)) await this.saveConversation()
    this.unsaved = undefined

    const state =
      tokens.length - shared() > MIN_SAVED_TOKENS
        ? await store.best(tokens, shared() + MIN_SAVED_TOKENS)
        : undefined
    if (state) {
      await sequence.clearHistory()
      await sequence.loadStateFromFile(state.path, { acceptRisk: true }).catch(async () => {
        await store.drop(state.name)
        await sequence.clearHistory()
      })
    }
    await sequence.adaptStateToTokens(tokens, false)

    const start = sequence.nextTokenIndex
    const evaluateTo = async (end: number) => {
      while (sequence.nextTokenIndex < end) {
        signal.throwIfAborted()
        const at = sequence.nextTokenIndex
        if (tokens.length - start > BATCH_TOKENS)
          tell({
            type: 'status',
            status: phrase('localReading', { done: at - start, tokens: tokens.length - start }),
          })
        await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(at, Math.min(end, at + BATCH_TOKENS)))
      }
    }
    if (prefix >= MIN_SAVED_TOKENS && !(await store.hasPrefix(tokens.slice(0, prefix))) && start <= prefix) {
      await evaluateTo(prefix)
      await this.save('prefix', prefix)
    }
    await evaluateTo(tokens.length)
  }

  private save(kind: StateKind, settled: number): Promise<void> {
    return this.store.save(kind, this.sequence.contextTokens, settled, (path) =>
      this.sequence.saveStateToFile(path),
    )
  }
}
