// Which fence this computer has, and how to say so.
import { tmpdir } from 'node:os'
import type { Host, Profile, Settings } from '#core/config'
import { realOrSame } from '#core/platform'
import type { Protection, ProtectionStatus } from '#shared/permissions'
import { phrase } from '#shared/problems'
import { bestProtection } from './sandbox.ts'

const probed = new WeakMap<Host, Promise<Protection>>()

/** Tried once for each run of the program. */
async function probe({ platform, env }: Host): Promise<Protection> {
  return bestProtection(platform, { readOnly: [await realOrSame(tmpdir())], writable: [], hidden: [] }, '/', {
    PATH: env.PATH,
  })
}

export async function protectionOf({ host }: Profile, { config }: Settings): Promise<Protection> {
  if (!config.talaria.fence) return 'watched'
  const found = probed.get(host) ?? probe(host)
  probed.set(host, found)
  return found
}

export async function protectionStatus(profile: Profile, settings: Settings): Promise<ProtectionStatus> {
  const kind = await protectionOf(profile, settings)
  if (kind !== 'watched')
    return {
      kind,
      summary: phrase('protectionFence', { kind }),
      advice: kind === 'unshare' ? phrase('protectionQuicker') : undefined,
    }
  const better = profile.host.platform === 'linux' ? 'protectionGetBubblewrap' : 'protectionNoneOffered'
  return {
    kind,
    summary: phrase('protectionNone'),
    advice: phrase(settings.config.talaria.fence ? better : 'protectionTurnOn'),
  }
}
