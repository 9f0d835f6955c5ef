import { ask } from './ask.ts'
import { buffer } from 'node:stream/consumers'
import type { Profile } from '#core/config'
import { agree, externalStatus, termsOf, testConnection } from '#core/external-memory'
import { decodeOrFail } from '#core/platform'
import {
  destinationId,
  EXTERNAL_PROVIDER_NAMES,
  externalProviderOf,
  type ExternalDraft,
  type ExternalTerms,
} from '#shared/external-memory'
import { attempt, failure } from '#shared/problems'
import { talariaFor } from '../lib/advice.ts'
import { print, UsageError, warn } from '../lib/output.ts'

export interface SetupFlags {
  url?: string
  user?: string
  keyStdin?: boolean
  yes?: boolean
}

async function draftOf(
  profile: Profile,
  given: string | undefined,
  flags: SetupFlags,
): Promise<ExternalDraft> {
  const { provider: current, saved } = await externalStatus(profile)
  const asks = process.stdin.isTTY && !flags.yes
  const answer = given ?? (asks ? await ask(`Provider, mem0 or honcho${current && ` [${current}]`}: `) : '')
  const named = answer.toLowerCase() || current
  const provider = externalProviderOf(named)
  if (!provider && named && named === current) throw failure('recallHermesOnly', { provider: named })
  if (!provider) throw new UsageError('name a provider: mem0 or honcho. Only Hermes runs the others.')

  const shown = saved[provider]?.address ?? 'hosted'
  const url = flags.url ?? (asks ? (await ask(`Address, or "hosted" [${shown}]: `)) || undefined : undefined)
  const draft = { provider, address: url === 'hosted' ? '' : url, user: flags.user }
  if (flags.keyStdin && !process.stdin.isTTY)
    return { ...draft, key: decodeOrFail(await buffer(process.stdin), 'stdin').text }
  if (!asks && !flags.keyStdin) return draft
  return {
    ...draft,
    key: (await ask('API key (not shown; Enter to give none): ', { hidden: true })) || undefined,
  }
}

function printTerms({ destination, sent, notes, warnings }: ExternalTerms): void {
  print(
    `From now on, this profile would send to ${EXTERNAL_PROVIDER_NAMES[destination.provider]} at ${destination.address}:`,
  )
  for (const { message } of sent) print(`  - ${message}`)
  print('')
  for (const { message } of notes) print(message)
  for (const { message } of warnings) print(`Warning: ${message}`)
  print('')
}

export async function setUp(
  profile: Profile,
  provider: string | undefined,
  flags: SetupFlags,
): Promise<void> {
  const draft = await draftOf(profile, provider, flags)
  const terms = await termsOf(profile, draft)
  const { destination } = terms
  printTerms(terms)
  if (!flags.yes) {
    if (!process.stdin.isTTY) throw failure('recallNotAsked')
    if (!/^y(es)?$/i.test(await ask(`Send conversations to ${destination.address}? [y/N] `)))
      throw failure('recallDeclined')
  }
  await agree(profile, draft, destinationId(destination))
  print(
    `${EXTERNAL_PROVIDER_NAMES[destination.provider]} is on. Stop it with: ${talariaFor(profile)} memory off`,
  )
  const tested = await attempt(() => testConnection(profile))
  if (tested.ok) print('The connection works.')
  else warn([tested.problem])
}
