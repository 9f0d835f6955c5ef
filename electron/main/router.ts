import { ipcMain, type WebContents } from 'electron'
import type { CallName, Input, Value } from '#shared/ipc.ts'
import { attempt } from '#shared/problem.ts'
import { APP_URL } from './protocol.ts'

export type Handlers = { [Name in CallName]: (input: Input<Name>) => Value<Name> | Promise<Value<Name>> }
export type HandlersFor<Group extends string> = Pick<Handlers, Extract<CallName, `${Group}.${string}`>>

type GroupName = CallName extends infer Name
  ? Name extends `${infer First}.${string}`
    ? First
    : never
  : never
export type HandlerGroups = { [Name in GroupName]: () => Promise<HandlersFor<Name>> }

/** The only door from the page: it checks the sender and parses the input of every call. */
export function serve(loading: Promise<HandlerGroups>, ownPage: () => WebContents | undefined): void {
  const loaded = loading.then(async (groups) => [groups, await import('#shared/ipc.ts')] as const)
  ipcMain.handle('call', ({ senderFrame }, name: unknown, input: unknown) => {
    if (!senderFrame || senderFrame !== ownPage()?.mainFrame || senderFrame.url !== APP_URL) {
      throw new Error('A call from outside the app’s own page')
    }
    return attempt(async () => {
      const [groups, { CALLS, isCallName }] = await loaded
      if (!isCallName(name)) throw new Error('An unknown call')
      // A name picks its group and its schema, which the types cannot follow across the union.
      /* oxlint-disable typescript/no-unsafe-type-assertion */
      const handlers = (await groups[name.replace(/\..*/, '') as GroupName]()) as Handlers
      return handlers[name](CALLS[name].input.parse(input) as never)
      /* oxlint-enable typescript/no-unsafe-type-assertion */
    })
  })
}
