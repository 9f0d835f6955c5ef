// Honcho's v3 API. Its SDK takes no fetch and reads process.env, so a test compares our requests with its.
import { join } from 'node:path'
import { userHonchoPath } from '#core/config'
import { isNearby } from '#core/platform'
import { HOSTED_AT } from '#shared/external-memory'
import { recordOf, switchOf, textOf, valueAt } from '#shared/lib'
import { failure } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import { addressOf, type JsonFile, type Place, type Provider } from './provider.ts'
import { unlessMissing } from './request.ts'

const TOP_K = 10
const OAUTH_TOKEN = /^hch-at-/

const asId = (name: string) => name.replace(/[^\w-]/gu, '-')

/** A profile's part of the file, under `hosts`. */
function hostIn(file: JsonFile, { profile, settings }: Place) {
  const own =
    profile.id === DEFAULT_PROFILE
      ? textOf(file.defaultHost) || 'hermes'
      : `hermes_${profile.id.replace(/_+$/, '')}`
  const name = textOf(settings.env.HERMES_HONCHO_HOST) || own
  const blockAt = (key: string) => recordOf(valueAt(file, ['hosts', key]))
  const key =
    [name, name.replace(/^hermes_/, 'hermes.')].find((at) => Object.keys(blockAt(at)).length > 0) ?? name
  const block = blockAt(key)
  return {
    name,
    key,
    block,
    text: (field: string) => textOf(block[field]) || textOf(file[field]),
    isOff: (field: string) => switchOf(block[field] ?? file[field]) === false,
  }
}

function writtenAddress(file: JsonFile, place: Place): string {
  const { env, config } = place.settings
  const environment = hostIn(file, place).text('environment') || env.HONCHO_ENVIRONMENT
  const written = [file.baseUrl, file.base_url, env.HONCHO_BASE_URL, config.honcho.base_url]
  return (
    written.map(textOf).find(Boolean) ??
    (environment === 'local' ? 'http://localhost:8000' : HOSTED_AT.honcho)
  )
}

/** A representation is Markdown: headings, a dated line for each conclusion, and its premises indented. */
const conclusionsIn = (representation: string) =>
  representation
    .split('\n')
    .filter((line) => !/^(#|\s{2})/.test(line))
    .map((line) => line.replace(/^\s?(- )?(\[\d{4}-[^\]]{0,40}\] )?/, ''))

export const honcho: Provider = {
  keyVariable: 'HONCHO_API_KEY',
  paths: ({ dir, host }) => [join(dir, 'honcho.json'), join(host.root, 'honcho.json'), userHonchoPath(host)],

  read(file, place) {
    const host = hostIn(file, place)
    const address = addressOf('honcho', writtenAddress(file, place))
    // When the server is on the local network, Hermes treats a general key as the hosted service's.
    const general = isNearby(address) ? HOSTED_AT.honcho : address
    return {
      destination: {
        provider: 'honcho',
        address,
        workspace: asId(host.text('workspace') || host.name),
        user: asId(host.text('peerName') || 'user'),
        agent: asId(host.text('aiPeer') || host.name),
      },
      keys: [
        { value: textOf(host.block.apiKey), source: place.path, address },
        { value: textOf(file.apiKey), source: place.path, address: general },
        { value: textOf(place.settings.env.HONCHO_API_KEY), source: 'HONCHO_API_KEY', address: general },
      ],
      savesTurns: !host.isOff('saveMessages'),
      reranks: false,
    }
  },

  assertUsable(file, place, key) {
    if (hostIn(file, place).isOff('enabled')) throw failure('recallDisabled', { path: place.path })
    if (OAUTH_TOKEN.test(key?.value ?? '')) throw failure('recallOAuth')
  },

  // Keys in the file are left alone, because other profiles and programs read it too.
  edit(file, place, { address, user }) {
    if (user !== undefined && user !== asId(user)) throw failure('recallPeerName', { user })
    const { key, block, isOff } = hostIn(file, place)
    const changes = {
      ...(user !== undefined && { peerName: user }),
      ...(isOff('enabled') && { enabled: true }),
    }
    const hosts = { ...recordOf(file.hosts), [key]: { ...block, ...changes } }
    return {
      ...file,
      ...(address !== undefined && { baseUrl: address }),
      ...(Object.keys(changes).length > 0 && { hosts }),
    }
  },

  headers: (_, key) => ({ authorization: `Bearer ${key}` }),

  client({ destination: { workspace, user, agent } }, request) {
    const root = `/v3/workspaces/${workspace}`
    // These requests are idempotent: they only create what is missing.
    const openWorkspace = () => request('POST', '/v3/workspaces', { id: workspace })
    async function openPeers(): Promise<void> {
      await openWorkspace()
      for (const id of [user, agent]) await request('POST', `${root}/peers`, { id })
    }

    return {
      test: openWorkspace,
      async search(query) {
        const top = String(TOP_K)
        const asked = new URLSearchParams({
          target: user,
          search_query: query,
          search_top_k: top,
          max_conclusions: top,
        })
        // Until something has been sent there is no such peer.
        const context = await request('GET', `${root}/peers/${agent}/context?${asked.toString()}`).catch(
          unlessMissing,
        )
        const card = [valueAt(context, ['peer_card'])].flat().map(textOf)
        return [...conclusionsIn(textOf(valueAt(context, ['representation']))), ...card]
      },
      async addTurn(turn) {
        const id = asId(turn.sessionId)
        const created_at = new Date(turn.at).toISOString()
        await openPeers()
        const peers = { [user]: { observe_me: true }, [agent]: { observe_others: true } }
        await request('POST', `${root}/sessions`, { id, peers })
        const messages = [
          { peer_id: user, content: turn.user, created_at },
          { peer_id: agent, content: turn.answer, created_at },
        ]
        return request('POST', `${root}/sessions/${id}/messages`, { messages })
      },
      async addEntry({ text }) {
        await openPeers()
        const conclusions = [{ content: text, session_id: null, observer_id: agent, observed_id: user }]
        const stored = await request('POST', `${root}/conclusions`, { conclusions })
        return [stored].flat().flatMap((conclusion) => textOf(valueAt(conclusion, ['id'])) || [])
      },
      async removeEntry(_, ids) {
        for (const id of ids)
          await request('DELETE', `${root}/conclusions/${encodeURIComponent(id)}`).catch(unlessMissing)
      },
    }
  },
}
