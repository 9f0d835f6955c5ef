import { stat } from 'node:fs/promises'
import type { LlamaModel } from 'node-llama-cpp'
import type { EngineSetup, Measure } from '#core/models'
import type { Prefix } from '#shared/chat'
import { formatOf, loadModel, windowOf } from './llama.ts'
import { prefixTokensOf, speakerFor } from './prompt.ts'

let vocabulary: { identity: string; model: LlamaModel } | undefined

export async function measure(
  setup: EngineSetup,
  prefix?: Pick<Prefix, 'system' | 'tools'>,
): Promise<Measure> {
  if (vocabulary?.identity !== setup.identity) {
    await vocabulary?.model.dispose()
    vocabulary = undefined
    vocabulary = { identity: setup.identity, model: await loadModel(setup, { vocabOnly: true }) }
  }
  const { model } = vocabulary
  await assertWhole(model, setup.path)
  const asked = prefix && speakerFor(model, await formatOf(model), { ...prefix, entries: [] })
  const tokens = asked ? prefixTokensOf(asked.speaker, asked.prompt.system).length : 0
  return { window: windowOf(model, setup), tokens }
}

/** A truncated download still loads its vocabulary, so the file's size is checked too. */
async function assertWhole({ fileInfo }: LlamaModel, path: string): Promise<void> {
  const last = fileInfo.tensorInfo?.reduce((end, { fileOffset }) => Math.max(end, Number(fileOffset)), 0) ?? 0
  if ((await stat(path)).size <= last) throw new Error('The file ends before its weights do')
}
