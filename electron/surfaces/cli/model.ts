import { totalmem } from 'node:os'
import { join } from 'node:path'
import { Option, type Command } from 'commander'
import { loadSettings } from '#core/config'
import {
  chooseBuiltIn,
  downloadModel,
  draftAt,
  findLocalServers,
  installedFiles,
  leaveBuiltIn,
  LOCAL_SERVERS,
  localOverview,
  modelStatus,
  parseSource,
  removeModel,
  saveModel,
  settleName,
  spell,
  testModel,
} from '#core/models'
import { defaultWindow } from '#core/models/local/language-model.ts'
import { groupDigits } from '#shared/lib'
import { CATALOGUE, formatBytes, offersFor, percentOf, type LocalModel } from '#shared/models'
import { failure, phrase } from '#shared/problems'
import { explain, talariaFor } from '../lib/advice.ts'
import { note, print, printJson, printTable, shellWord, UsageError } from '../lib/output.ts'
import { forbidAgent, notEmpty, profileOf, settledProfile, type JsonOption } from './context.ts'
import type { ModelCheckFlags } from './model-check.ts'
import type { LoginFlags } from './model-login.ts'
import { progressLine } from './model-progress.ts'
import { unlessStopped } from './stop-signals.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

interface UseFlags {
  off?: boolean
  server?: string
  provider?: string
}

export function define(model: Command): void {
  jsonCommand(model, 'list', 'show the models on offer and those that are downloaded').action(
    (flags: JsonOption) => list(model, flags),
  )
  subcommand(model, 'download', 'download and verify a model, or resume doing so')
    .argument(
      '[name]',
      'from the list, owner/repo/file.gguf, or a Hugging Face address (default: the recommended one)',
      notEmpty,
    )
    .action((name?: string) => download(model, name))
  subcommand(model, 'use', 'choose this profile’s model')
    .argument('[name]', 'from the list, or the path of a GGUF file', notEmpty)
    .option('--off', 'go back to the model that was in use before')
    .addOption(
      new Option('--server <name>', 'the model is one that `find` lists, and Hermes will use it too')
        .choices(LOCAL_SERVERS.map(({ id }) => id))
        .conflicts('off'),
    )
    .addOption(
      new Option('--provider <id>', 'the model is one of a provider that has a key or a sign-in').conflicts([
        'off',
        'server',
      ]),
    )
    .action((name: string | undefined, flags: UseFlags) => choose(model, name, flags))
  subcommand(model, 'remove', 'delete a downloaded model, or the part of one')
    .argument('<name>', 'from the list', notEmpty)
    .action((name: string) => remove(model, name))
  jsonCommand(model, 'find', 'look for Ollama, LM Studio and llama.cpp on this computer').action(
    (flags: JsonOption) => find(model, flags),
  )
  subcommand(model, 'check', 'try the model on six of Talaria’s own jobs, in a scratch home')
    .option('-m, --model <name>', 'another model than the profile’s', notEmpty)
    .option('--provider <id>', 'another provider than the profile’s', notEmpty)
    .option('--base-url <url>', 'another server; it gets no stored key', notEmpty)
    .option('--estimate', 'only say what it would cost')
    .option('-y, --yes', 'do not ask before spending')
    .option('--json', 'print JSON')
    .action(async (flags: ModelCheckFlags) => {
      forbidAgent('check a model')
      await (await import('./model-check.ts')).check((await settledProfile(model)).profile, flags)
    })
  subcommand(model, 'login', 'sign in with a provider, in place of a key')
    .argument('<provider>', 'openrouter or chatgpt', notEmpty)
    .option('--no-browser', 'only print the address')
    .action(async (provider: string, flags: LoginFlags) => {
      forbidAgent('sign in')
      await (await import('./model-login.ts')).login(await profileOf(model), provider, flags)
    })
  subcommand(model, 'logout', 'end a sign-in')
    .argument('<provider>', 'openrouter or chatgpt', notEmpty)
    .action(async (provider: string) => {
      forbidAgent('sign out')
      await (await import('./model-login.ts')).logout(await profileOf(model), provider)
    })
}

function stateOf({ state, received, bytes }: LocalModel): string {
  if (state === 'partial') return `${percentOf({ done: received, total: bytes })}% downloaded`
  return state === 'installed' ? 'downloaded' : 'not downloaded'
}

function remarksOn({ offer, usedBy }: LocalModel): string {
  return [
    offer && `${offer.licence}, takes ${formatBytes(offer.memoryBytes)} of memory`,
    offer?.recommended && 'recommended',
    offer?.fits === false && 'more than this computer can spare',
    usedBy.length > 0 && `used by ${usedBy.join(', ')}`,
  ]
    .filter(Boolean)
    .join('; ')
}

async function list(command: Command, { json }: JsonOption): Promise<void> {
  const { folder, machineBytes, models, chosen } = await localOverview(
    (await settledProfile(command)).profile,
  )
  const named = models.map((model) => ({
    ...model,
    name: model.offer?.id ?? model.file,
    path: join(folder, model.file),
    inUse: model.file === chosen?.file,
  }))
  if (json) {
    const flat = named.map(({ offer, ...model }) => ({ ...model, ...offer }))
    printJson({ folder, machineBytes, inUse: chosen?.path ?? null, models: flat })
    return
  }
  printTable(
    named.map((model) => [
      `${model.inUse ? '*' : ' '} ${model.name}`,
      formatBytes(model.bytes),
      stateOf(model),
      remarksOn(model),
    ]),
  )
  if (chosen && !named.some(({ inUse }) => inUse)) print(`* ${chosen.path}`)
  note(`Models are kept in ${folder}.`)
}

async function download(command: Command, name?: string): Promise<void> {
  forbidAgent('download models')
  const { profile, settings } = await settledProfile(command)
  const offers = offersFor(totalmem(), defaultWindow())
  const source = parseSource(name ?? offers.find(({ recommended }) => recommended)?.id ?? '', settings.env)
  const offer = offers.find(({ repo, file }) => repo === source.repo && file === source.file)
  note(`${spell(source)}${offer ? ` (${offer.licence})` : ''}, from ${source.hub}`)
  if (offer?.fits === false)
    note(`warning: It takes ${formatBytes(offer.memoryBytes)} of memory, more than this computer can spare.`)

  const downloaded = await unlessStopped(async (signal) => {
    using line = progressLine()
    return await downloadModel(profile.host, source, { signal, onProgress: line.show })
  })
  if (!downloaded) return
  const { path, wasThere, sha256 } = downloaded
  print(`${wasThere ? 'Already downloaded' : 'Downloaded'}: ${path}\nVerified: SHA-256 ${sha256}`)
  note(`To use it: ${talariaFor(profile)} model use ${shellWord(offer?.id ?? source.file)}`)
}

async function choose(command: Command, name: string | undefined, flags: UseFlags): Promise<void> {
  const { off, server = flags.provider } = flags
  if (Boolean(name) === Boolean(off))
    throw new UsageError(server && !off ? 'Name the model to use there.' : 'Give either a model or --off.')
  forbidAgent('choose the model')
  const profile = await profileOf(command)
  if (!name) {
    const hasLeft = await leaveBuiltIn(profile)
    const { model, problem } = modelStatus(await loadSettings(profile))
    const now = problem ? explain(problem) : `The model is ${model}.`
    print(`The built-in model ${hasLeft ? 'is no longer' : 'was not'} in use. ${now}`)
  } else if (server) {
    const draft = flags.server
      ? { provider: server, baseUrl: '', model: name, key: '' }
      : await draftAt(profile, server, name)
    const { calledTool } = await testModel(profile, draft)
    const kept = await saveModel(profile, draft)
    print(`The model is ${name}, at ${server}.`)
    if (kept) note(kept.message)
    if (!calledTool) note(`warning: ${phrase('testMadeNoCall').message}`)
  } else {
    const model = await settleName(profile.host, name, process.cwd())
    const offer = CATALOGUE.find(({ file }) => file === model)
    if (offer && !(await installedFiles(profile.host)).includes(model))
      throw failure('localNotDownloaded', { name: offer.id })
    const window = await chooseBuiltIn(profile, model)
    print(`The model is ${model}, with a window of ${groupDigits(window)} tokens. Hermes keeps its own.`)
  }
}

async function remove(command: Command, name: string): Promise<void> {
  forbidAgent('remove models')
  const { host } = await profileOf(command)
  // A bare name means the models folder, whatever the working folder holds.
  const meant = /[/\\]/.test(name) ? await settleName(host, name, process.cwd()) : name
  const { file, received, usedBy } = await removeModel(host, meant)
  print(`Removed ${file} (${formatBytes(received)}).`)
  for (const id of usedBy)
    note(
      `warning: The profile ${id} uses it. Choose another model, or: ${talariaFor({ id })} model use --off`,
    )
}

async function find(command: Command, { json }: JsonOption): Promise<void> {
  const { profile } = await settledProfile(command)
  const servers = await findLocalServers(profile)
  if (json) {
    printJson(servers.map(({ problem, ...server }) => ({ ...server, error: problem && explain(problem) })))
    return
  }
  printTable(
    servers.map(({ provider, baseUrl, running, models, problem }) => [
      provider,
      baseUrl,
      problem ? explain(problem) : running ? models.join(', ') || 'running, with no models' : 'not running',
    ]),
  )
  const first = servers.find(({ models }) => models.length > 0)
  if (first)
    note(
      `To use one: ${talariaFor(profile)} model use ${shellWord(first.models[0] ?? '')} --server ${first.provider}`,
    )
}
