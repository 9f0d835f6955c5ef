// Mem0: the hosted service, and the self-hosted server, which has other routes and another header.
import { join } from 'node:path'
import { HOSTED_AT, isHosted } from '#shared/external-memory'
import { switchOf, textOf, valueAt } from '#shared/lib'
import { failure } from '#shared/problems'
import { addressOf, type JsonFile, type Place, type Provider } from './provider.ts'
import { factsOf, unlessMissing } from './request.ts'

const TOP_K = 10
const HOSTED = {
  search: '/v3/memories/search/',
  add: '/v3/memories/add/',
  one: (id: string) => `/v1/memories/${id}/`,
}
const SELF_HOSTED = { search: '/search', add: '/memories', one: (id: string) => `/memories/${id}` }

/** The file's value wins over the environment variable's. */
const setting = (file: JsonFile, { settings }: Place, name: string) =>
  textOf(file[name]) || textOf(settings.env[`MEM0_${name.toUpperCase()}`])

function resultsOf(reply: unknown): unknown[] | undefined {
  const results = valueAt(reply, ['results']) ?? reply
  return Array.isArray(results) ? results : undefined
}

const idsOf = (memories: unknown[]) =>
  memories.map((memory) => textOf(valueAt(memory, ['id']))).filter(Boolean)

export const mem0: Provider = {
  keyVariable: 'MEM0_API_KEY',
  paths: ({ dir }) => [join(dir, 'mem0.json')],

  read(file, place) {
    const address = addressOf('mem0', setting(file, place, 'host') || HOSTED_AT.mem0)
    return {
      destination: {
        provider: 'mem0',
        address,
        user: setting(file, place, 'user_id') || 'hermes-user',
        agent: setting(file, place, 'agent_id') || 'hermes',
      },
      keys: [
        { value: textOf(file.api_key), source: place.path, address },
        { value: textOf(place.settings.env.MEM0_API_KEY), source: 'MEM0_API_KEY', address },
      ],
      savesTurns: true,
      reranks: switchOf(file.rerank) === true,
    }
  },

  assertUsable(file, place) {
    if (setting(file, place, 'mode') === 'oss') throw failure('recallOssMode')
  },

  edit(file, place, { address, user, hasNewKey }) {
    const edited: JsonFile = { ...file, ...(user !== undefined && { user_id: user }) }
    // A key left in the file would override the new one in .env.
    if (hasNewKey) delete edited.api_key
    if (address === HOSTED_AT.mem0) delete edited.host
    else if (address !== undefined) edited.host = address
    if (address !== undefined && setting(file, place, 'mode') === 'oss') edited.mode = 'platform'
    return edited
  },

  headers: (destination, key): Record<string, string> =>
    isHosted(destination) ? { authorization: `Token ${key}` } : { 'x-api-key': key },

  client({ destination, reranks }, request) {
    const hosted = isHosted(destination)
    const routes = hosted ? HOSTED : SELF_HOSTED
    const { user: user_id, agent: agent_id } = destination
    const add = (messages: object[], infer: boolean, metadata: object) =>
      request('POST', routes.add, { messages, user_id, agent_id, infer, metadata })

    async function search(query: string): Promise<string[]> {
      // Older self-hosted servers take the user only at the top, where the hosted service refuses it.
      const more = hosted ? { rerank: reranks } : { user_id }
      const found = resultsOf(
        await request('POST', routes.search, { query, filters: { user_id }, top_k: TOP_K, ...more }),
      )
      if (!found) throw failure('recallWrongServer', { ...factsOf(destination), detail: routes.search })
      return found.map((memory) => textOf(valueAt(memory, ['memory'])))
    }

    /** The hosted service may store an entry after it has answered, and so without giving its id. */
    async function findEntry(hash: string): Promise<string[]> {
      const filters = { AND: [{ user_id }, { metadata: { talaria_entry: hash } }] }
      const found = resultsOf(await request('POST', '/v3/memories/', { filters })) ?? []
      return idsOf(found.filter((memory) => valueAt(memory, ['metadata', 'talaria_entry']) === hash))
    }

    return {
      search,
      test: () => (hosted ? request('GET', '/v1/ping/') : search('connection test')),
      addTurn: ({ user, answer, source }) =>
        add(
          [
            { role: 'user', content: user },
            { role: 'assistant', content: answer },
          ],
          true,
          { channel: source },
        ),
      async addEntry({ text, hash }) {
        const stored =
          resultsOf(await add([{ role: 'user', content: text }], false, { talaria_entry: hash })) ?? []
        // A server that ignores `infer` may have merged it into a memory that is not ours to delete.
        return idsOf(stored.filter((memory) => valueAt(memory, ['event']) === 'ADD'))
      },
      async removeEntry(hash, ids) {
        for (const id of ids.length === 0 && hosted ? await findEntry(hash) : ids)
          await request('DELETE', routes.one(encodeURIComponent(id))).catch(unlessMissing)
      },
    }
  },
}
