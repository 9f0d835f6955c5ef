import { shell } from 'electron'
import { loadSettings, type Profile } from '#core/config'
import {
  addServers,
  allowServer,
  entriesFrom,
  removeServer,
  serverStatuses,
  setServerEnabled,
  signInToServer,
  signOutOfServer,
  testServer,
  withdrawTool,
} from '#core/mcp'
import { searchServiceOf, setUpSearch, whyNoSearch } from '#core/web'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ reads, changes, window }: Services): HandlersFor<'mcp' | 'web'> {
  const signingIn = new Map<string, AbortController>()
  const never = new AbortController().signal

  async function signIn(profile: Profile, name: string): Promise<void> {
    const [key, stop] = [`${profile.id}/${name}`, new AbortController()]
    signingIn.get(key)?.abort()
    signingIn.set(key, stop)
    try {
      await signInToServer(profile, name, { signal: stop.signal, open: (url) => shell.openExternal(url) })
      window.show()
      await testServer(profile, name, stop.signal)
    } catch (error) {
      if (!stop.signal.aborted) throw error
    }
  }

  return {
    'mcp.list': reads(serverStatuses),
    'mcp.add': changes(['config'], async (profile, { name, given }) =>
      addServers(profile, await entriesFrom(name.trim(), given)),
    ),
    'mcp.remove': changes(['config'], (profile, { name }) => removeServer(profile, name)),
    'mcp.setEnabled': changes(['config'], (profile, { name, enabled }) =>
      setServerEnabled(profile, name, enabled),
    ),
    'mcp.allow': changes(['config'], (profile, { name, target }) => allowServer(profile, name, target)),
    'mcp.withdrawTool': changes(['config'], (profile, { name, tool }) => withdrawTool(profile, name, tool)),
    'mcp.test': changes(['config'], (profile, { name }) => testServer(profile, name, never)),
    'mcp.signIn': changes(['config'], (profile, { name }) => signIn(profile, name)),
    'mcp.cancelSignIn': ({ profile, name }) => signingIn.get(`${profile}/${name}`)?.abort(),
    'mcp.signOut': changes(['config'], (profile, { name }) => signOutOfServer(profile, name)),
    'web.search': reads(async (profile) => {
      const settings = await loadSettings(profile)
      const service = searchServiceOf(settings)?.id
      return service ? { service } : { problem: whyNoSearch(settings) }
    }),
    'web.setUpSearch': changes(['config'], (profile, { service, value }) =>
      setUpSearch(profile, service, value),
    ),
  }
}
