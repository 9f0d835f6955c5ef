import { readdir } from 'node:fs/promises'
import { totalmem } from 'node:os'
import { join } from 'node:path'
import { loadSettings, type Host, type Profile } from '#core/config'
import { ifAbsent } from '#core/platform'
import type { LocalOverview } from '#shared/models'
import { attempt, logged } from '#shared/problems'
import { modelStatus } from '../status.ts'
import { chosenModel, fileIn, listLocalModels } from './library.ts'
import { sizeOf } from './part.ts'
import { findModelFile, modelPath, modelsDir, statesDir } from './places.ts'
import { chooseBuiltIn, withoutBuiltIn } from './use.ts'

async function cacheSize(host: Host): Promise<number> {
  const dir = statesDir(host)
  const names = await readdir(dir).catch(ifAbsent([]))
  const sizes = await Promise.all(
    names.map((name) => sizeOf(join(dir, name)).catch(logged('measuring the cache', 0))),
  )
  return sizes.reduce((sum: number, size) => sum + (size ?? 0), 0)
}

export async function localOverview(profile: Profile): Promise<LocalOverview> {
  const { host } = profile
  const settings = await loadSettings(profile)
  const model = chosenModel(settings)
  const path = model && modelPath(host, model)
  return {
    folder: modelsDir(host),
    machineBytes: totalmem(),
    models: await listLocalModels(host),
    chosen: model ? { model, path, file: fileIn(host, path) } : undefined,
    otherwise: modelStatus(withoutBuiltIn(settings)),
    gpu: settings.config.talaria.local.gpu,
    cacheBytes: await cacheSize(host),
  }
}

/** Switches to a downloaded model only if the profile has no working one. Resolves to whether it is in use. */
export async function adoptIfNoModelWorks(profile: Profile, file: string): Promise<boolean> {
  const { host } = profile
  const settings = await loadSettings(profile)
  const model = chosenModel(settings)
  if (model && fileIn(host, modelPath(host, model)) === file) return true
  const works = model ? (await attempt(() => findModelFile(host, model))).ok : !modelStatus(settings).problem
  if (works || settings.broken) return false
  await chooseBuiltIn(profile, file)
  return true
}
