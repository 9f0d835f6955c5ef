import { open } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import type { Llama, LlamaChat, LlamaContextSequence, LlamaModel, LlamaModelOptions } from 'node-llama-cpp'
import type { EngineSetup } from '#core/models'
import { failure, messageOf } from '#shared/problems'

/** The library uses top-level await, so this CommonJS bundle cannot import it statically. */
const library = () => import('node-llama-cpp')

const runtimes = new Map<boolean, Promise<Llama>>()
let lastComplaint = ''

/** Metal or Vulkan where there is one. It never compiles or downloads anything. */
async function runtime(gpu: boolean): Promise<Llama> {
  const { getLlama, LlamaLogLevel } = await library()
  const llama =
    runtimes.get(gpu) ??
    getLlama({
      // Apple silicon has one build, which runs on the CPU when it is given no layers.
      gpu: gpu || process.platform === 'darwin' ? { type: 'auto', exclude: ['cuda'] } : false,
      build: 'never',
      skipDownload: true,
      progressLogs: false,
      maxThreads: availableParallelism(),
      logLevel: LlamaLogLevel.error,
      logger: (_, message) => void (lastComplaint ||= message.trim()),
    })
  runtimes.set(gpu, llama)
  return llama
}

export async function loadModel(
  { path, gpu }: EngineSetup,
  options: Omit<LlamaModelOptions, 'modelPath'>,
): Promise<LlamaModel> {
  await using file = await open(path)
  if ((await file.read(Buffer.alloc(4), 0, 4, 0)).buffer.toString() !== 'GGUF')
    throw failure('localNotGguf', { path })
  const llama = await runtime(gpu)
  lastComplaint = ''
  return llama
    .loadModel({ modelPath: path, ...options, ...(!gpu && { gpuLayers: 0 }) })
    .catch((error: unknown) => {
      // The library says only that it failed; llama.cpp logs why.
      throw new Error(lastComplaint || messageOf(error), { cause: error })
    })
}

export const windowOf = (model: LlamaModel, { maxWindow }: EngineSetup) =>
  Math.min(maxWindow, model.fileInsights.trainContextSize ?? maxWindow)

/** Some formats would put today's date in front of everything, and so move the prefix each night. */
export async function formatOf(model: LlamaModel) {
  const { resolveChatWrapper } = await library()
  const undated = { todayDate: null }
  return resolveChatWrapper(model, {
    warningLogs: false,
    customWrapperSettings: { 'llama3.1': undated, 'llama3.2-lightweight': undated, harmony: undated },
  })
}

export async function chatIn(contextSequence: LlamaContextSequence): Promise<LlamaChat> {
  const chatWrapper = await formatOf(contextSequence.model)
  return new (await library()).LlamaChat({ contextSequence, chatWrapper })
}
