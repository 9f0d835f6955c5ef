// The models folder: what is in it, what could be, and who uses what.
import { rm, stat } from 'node:fs/promises'
import { totalmem } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { listProfiles, loadSettings, type Host, type Settings } from '#core/config'
import { entriesIn, ifAbsent } from '#core/platform'
import { catalogued, offersFor, type LocalModel } from '#shared/models'
import { failure } from '#shared/problems'
import { modelNameOf } from '../model-block.ts'
import { engine } from './engine-process.ts'
import { defaultWindow } from './language-model.ts'
import { discardPart, holdingModel, partOf, readNote } from './part.ts'
import { modelPath, modelsDir } from './places.ts'
import { usesBuiltIn } from './use.ts'

async function fileSize(path: string): Promise<number | undefined> {
  const stats = await stat(path).catch(ifAbsent())
  return stats?.isFile() ? stats.size : undefined
}

/** A path's name in the models folder, if that is where it is. */
export const fileIn = (host: Host, path: string) =>
  dirname(resolve(path)) === resolve(modelsDir(host)) ? basename(path) : undefined

export const chosenModel = (settings: Settings) => (usesBuiltIn(settings.config) ? modelNameOf(settings) : '')

/** The models that have a file or a part there. */
async function filesIn(dir: string): Promise<string[]> {
  const entries = await entriesIn(dir)
  return entries.flatMap(({ name }) => /^([^.].*\.gguf)(\.part)?$/i.exec(name)?.[1] ?? []).toSorted()
}

export async function installedFiles(host: Host): Promise<string[]> {
  const dir = modelsDir(host)
  const files = [...new Set(await filesIn(dir))]
  const sizes = await Promise.all(files.map((file) => fileSize(join(dir, file))))
  return files.filter((_, index) => sizes[index] !== undefined)
}

async function choicesOfProfiles(host: Host) {
  return Promise.all(
    (await listProfiles(host)).map(async (profile) => {
      const model = chosenModel(await loadSettings(profile))
      return { id: profile.id, file: model && fileIn(host, modelPath(host, model)) }
    }),
  )
}

/** The catalogue first, then the folder's other files. */
export async function listLocalModels(host: Host, machineBytes = totalmem()): Promise<LocalModel[]> {
  const dir = modelsDir(host)
  const offers = offersFor(machineBytes, defaultWindow(machineBytes))
  const choices = await choicesOfProfiles(host)

  async function describe(file: string): Promise<LocalModel> {
    const path = join(dir, file)
    const [whole, part, note] = await Promise.all([fileSize(path), fileSize(partOf(path)), readNote(path)])
    const known = offers.find((offer) => offer.file === file)
    return {
      file,
      name: known?.name ?? file,
      state: whole !== undefined ? 'installed' : part !== undefined ? 'partial' : 'absent',
      bytes: whole ?? note?.bytes ?? known?.bytes ?? part ?? 0,
      received: whole ?? part ?? 0,
      source: note?.source ?? (known && `${known.repo}/${known.file}`),
      offer: known && {
        id: known.id,
        licence: known.licence,
        memoryBytes: known.memoryBytes,
        fits: known.fits,
        recommended: known.recommended,
      },
      usedBy: choices.filter((choice) => choice.file === file).map(({ id }) => id),
    }
  }
  const files = new Set([...offers.map(({ file }) => file), ...(await filesIn(dir))])
  return (await Promise.all([...files].map(describe))).filter(
    ({ offer, state }) => offer || state !== 'absent',
  )
}

/** What was typed in a shell, as config.yaml should have it: a name in the models folder, or else a full path. */
export async function settleName(host: Host, typed: string, cwd: string): Promise<string> {
  const known = catalogued(typed)
  if (known) return known.file
  const nearby = resolve(cwd, typed)
  const isPath = (/[/\\]/.test(typed) && !typed.startsWith('~')) || (await fileSize(nearby)) !== undefined
  const path = isPath ? nearby : modelPath(host, typed)
  // A file without the .gguf extension keeps its full path, as a bare name would get the extension added.
  return (/\.gguf$/i.test(path) && fileIn(host, path)) || path
}

/** Deletes a model, or the part of one. Of a link, only the link goes. Resolves to the model as it was. */
export async function removeModel(host: Host, name: string): Promise<LocalModel> {
  const path = modelPath(host, catalogued(name)?.file ?? name)
  const file = fileIn(host, path)
  if (!file) throw failure('removeOutside', { path, folder: modelsDir(host) })
  const model = (await listLocalModels(host)).find((listed) => listed.file === file)
  if (!model || model.state === 'absent') throw failure('localAbsent', { name, folder: modelsDir(host) })
  await holdingModel(host, file, async () => {
    // Windows cannot delete a file that is mapped; elsewhere its space is freed only once it is let go.
    const closed = model.state === 'installed' ? engine.close() : undefined
    if (host.platform === 'win32') await closed
    await rm(path, { force: true })
    await discardPart(path)
  })
  return model
}
