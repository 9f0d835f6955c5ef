// Choosing a provider, agreeing to it, and turning it off. Nothing here sends anything.
import {
  editConfig,
  editEnv,
  editInPlace,
  loadValidSettings,
  ownPath,
  type ConfigEdit,
  type Profile,
} from '#core/config'
import { exists, onProblem, removeFile } from '#core/platform'
import { HOSTED_AT, type ExternalDraft, type ExternalTerms } from '#shared/external-memory'
import { lineEndOf, textOf, valueAt } from '#shared/lib'
import { attempt, failure } from '#shared/problems'
import {
  connectionOf,
  isAgreed,
  ownerOf,
  parseProviderFile,
  PROVIDERS,
  readProviderFile,
} from './connection.ts'
import { clearFailures, noteHolder } from './health.ts'
import { bindKey, storedKey } from './keys.ts'
import { optionPath, OUTBOX_FILE } from './options.ts'
import { emptyOutbox } from './outbox.ts'
import { addressOf, type JsonFile } from './provider.ts'
import { describeTerms } from './terms.ts'

const isSame = (a: JsonFile, b: JsonFile) => JSON.stringify(a) === JSON.stringify(b)

/** The settings and connection that saving the draft would give. */
async function propose(profile: Profile, draft: ExternalDraft) {
  const settings = await loadValidSettings(profile)
  const provider = PROVIDERS[draft.provider]
  const { file, place } = await readProviderFile(profile, settings, draft.provider)
  // A bad address in the file must not keep a good one from replacing it.
  const read = await attempt(() => provider.read(file, place))
  const before = read.ok ? read.value : undefined

  const newKey = draft.key?.trim()
  if (newKey === '') throw failure('keyEmpty')
  const asked = draft.address === undefined ? undefined : draft.address.trim() || HOSTED_AT[draft.provider]
  const address = asked && addressOf(draft.provider, asked)
  const user = draft.user?.trim() || undefined
  const isUsable = (await attempt(() => provider.assertUsable(file, place))).ok
  const edit = (current: JsonFile) =>
    provider.edit(current, place, {
      address: isUsable && address === before?.destination.address ? undefined : address,
      user: user === before?.destination.user ? undefined : user,
      hasNewKey: newKey !== undefined,
    })

  const edited = edit(file)
  const after = provider.read(edited, place)
  if (address && after.destination.address !== address) throw failure('recallHostVariable')
  const stored = newKey
    ? { value: newKey, source: provider.keyVariable, address: after.destination.address }
    : storedKey(settings, before ?? after)
  const connection = connectionOf(edited, place, after, stored)
  return { settings, file, edit, newKey, stored, connection }
}

export async function termsOf(profile: Profile, draft: ExternalDraft): Promise<ExternalTerms> {
  const { connection, stored } = await propose(profile, draft)
  return describeTerms(connection, stored)
}

/** A profile that inherits another's file gets its own copy, and the inherited file is not changed. */
function saveFile(profile: Profile, path: string, inherited: JsonFile, edit: (file: JsonFile) => JsonFile) {
  return editInPlace(profile, path, (text) => {
    const edited = edit(text.trim() ? parseProviderFile(text, path) : inherited)
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2
    return `${JSON.stringify(edited, null, indent)}\n`.replaceAll('\n', lineEndOf(text))
  })
}

/** Resolves to the number of items dropped. A corrupt outbox is deleted. */
async function discardOutbox(profile: Profile): Promise<number> {
  const path = ownPath(profile, OUTBOX_FILE)
  if (!(await exists(path))) return 0
  const removeCorrupt = () => removeFile(path).then(() => 0)
  return emptyOutbox(profile).catch(onProblem('databaseCorrupt', removeCorrupt))
}

/** Saves the draft and the user's consent. `shown` is the id of the destination in the terms that they read. */
export async function agree(profile: Profile, draft: ExternalDraft, shown: string): Promise<void> {
  const { settings, file, edit, newKey, stored, connection } = await propose(profile, draft)
  if (connection.id !== shown) throw failure('recallTermsChanged')
  const provider = PROVIDERS[draft.provider]

  // In this order, a crash between steps cannot send a key or a conversation to the wrong address.
  if (stored) await editConfig(profile, () => [bindKey(draft.provider, stored)])
  if (newKey) await editEnv(profile, provider.keyVariable, newKey)
  if (!isSame(file, edit(file))) await saveFile(profile, provider.paths(profile)[0], file, edit)
  if (!isAgreed(settings, connection)) await discardOutbox(profile)
  await noteHolder(profile, connection.destination)
  await editConfig(profile, () => [
    [['memory', 'provider'], draft.provider],
    [optionPath('enabled'), true],
    [optionPath('agreed_to'), shown],
    [optionPath('agreed_as'), ownerOf(connection.destination)],
  ])
  await clearFailures(profile)
}

/** Keys and the provider's own file stay. Resolves to how many unsent items were dropped. */
export async function turnOff(profile: Profile): Promise<number> {
  await editConfig(profile, (values) => {
    const edits: ConfigEdit[] = [
      [['memory', 'provider'], ''],
      [optionPath('enabled'), false],
      [optionPath('agreed_to'), undefined],
      [optionPath('agreed_as'), undefined],
    ]
    return edits.filter(([path]) => valueAt(values, path) === true || textOf(valueAt(values, path)))
  })
  return discardOutbox(profile)
}
