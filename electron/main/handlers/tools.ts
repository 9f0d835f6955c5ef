import { shell } from 'electron'
import { loadSettings } from '#core/config'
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
import type { Input } from '#shared/ipc'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ reads, changes, stoppable, window }: Services): HandlersFor<'mcp' | 'web'> {
  const never = new AbortController().signal
  const serverKey = ({ profile, name }: Input<'mcp.signIn'>) => `${profile}/${name}`

  const signingIn = stoppable(['config'], async (profile, { name }: Input<'mcp.signIn'>, signal) => {
    try {
      await signInToServer(profile, name, { signal, open: (url) => shell.openExternal(url) })
      window.show()
      await testServer(profile, name, signal)
    } catch (error) {
      if (!signal.aborted) throw error
    }
  })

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
    'mcp.signIn': (input) => signingIn.restart(input, serverKey(input)),
    'mcp.cancelSignIn': (input) => signingIn.stop(serverKey(input)),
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
