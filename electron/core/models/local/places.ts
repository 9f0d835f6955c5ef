// Where the built-in model's files live: outside the home, so that profiles share them and no export holds them.
import { stat } from 'node:fs/promises'
import { isAbsolute, join } from 'node:path'
import type { Host } from '#core/config'
import { expandPath, ifAbsent, userFolder } from '#core/platform'
import { failure } from '#shared/problems'

export const modelsDir = (host: Host) =>
  host.env.TALARIA_MODELS_DIR || join(userFolder(host, 'data'), 'models')
export const statesDir = (host: Host) => join(userFolder(host, 'cache'), 'prefixes')

/** A model is named by its path, or by its file's name in the models folder, with or without `.gguf`. */
export function modelPath(host: Host, name: string): string {
  const path = expandPath(name, host.env, host.userHome, host.platform)
  return isAbsolute(path) ? path : join(modelsDir(host), /\.gguf$/i.test(name) ? name : `${name}.gguf`)
}

export interface ModelFile {
  path: string
  /** Changes whenever the file is replaced. */
  identity: string
}

export async function findModelFile(host: Host, name: string): Promise<ModelFile> {
  const path = modelPath(host, name)
  const stats = await stat(path).catch(ifAbsent())
  if (!stats?.isFile()) throw failure('localMissing', { name, path })
  return { path, identity: [path, stats.size, stats.mtimeMs].join('\n') }
}
