// What the user is told before they agree, and when they stop. The window and the command line say the same.
import { isLoopback } from '#core/platform'
import { isHosted, type Destination, type ExternalTerms } from '#shared/external-memory'
import { phrase, type Phrase } from '#shared/problems'
import type { Connection } from './connection.ts'
import type { FoundKey } from './provider.ts'
import { factsOf } from './request.ts'

export function describeTerms(
  { destination, savesTurns, key }: Connection,
  stored?: FoundKey,
): ExternalTerms {
  const { address, user, workspace } = destination
  const facts = factsOf(destination)
  const isExposed = address.startsWith('http:') && !isLoopback(address)
  return {
    destination,
    sent: [
      phrase('recallSendsQuery'),
      ...(savesTurns ? [phrase('recallSendsTurns')] : []),
      phrase('recallSendsEntries'),
    ],
    notes: [
      phrase('recallNeverSends'),
      workspace ? phrase('recallFiledIn', { user, workspace }) : phrase('recallFiledAs', { user }),
      key ? phrase('recallKeyFrom', { source: key.source }) : phrase('recallNoKey'),
      phrase(isHosted(destination) ? 'recallKeptHosted' : 'recallKeptOwn', facts),
      phrase('recallSharedWithHermes'),
    ],
    warnings: [
      ...(isExposed ? [phrase('recallUnencrypted')] : []),
      ...(stored && !key
        ? [phrase('recallKeyElsewhere', { source: stored.source, address: stored.address })]
        : []),
    ],
  }
}

export function deletionAdvice(destination: Destination): Phrase {
  const { address, user, workspace } = destination
  if (workspace)
    return phrase('recallDeleteHoncho', { address, workspace, url: `${address}/v3/workspaces/${workspace}` })
  const query = `?user_id=${encodeURIComponent(user)}`
  return isHosted(destination)
    ? phrase('recallDeleteHosted', { address, user, url: `${address}/v1/memories/${query}` })
    : phrase('recallDeleteOwn', { address, url: `${address}/memories${query}` })
}
