import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron'
import type { FirstScreen } from '#shared/app'
import type { CallName, Input, Value } from '#shared/ipc'
import { attempt } from '#shared/problems'
import { APP_URL } from './protocol.ts'

export type Handlers = { [Name in CallName]: (input: Input<Name>) => Value<Name> | Promise<Value<Name>> }
export type HandlersFor<Group extends string> = Pick<Handlers, Extract<CallName, `${Group}.${string}`>>

type GroupName = CallName extends infer Name
  ? Name extends `${infer First}.${string}`
    ? First
    : never
  : never
export type HandlerGroups = { [Name in GroupName]: () => Promise<HandlersFor<Name>> }

interface Behind {
  ownPage: () => WebContents | undefined
  firstScreen: () => Promise<FirstScreen>
  groups: () => Promise<HandlerGroups>
}

/** The only IPC entry: it checks the sender and parses the input of every call. */
export function serve({ ownPage, firstScreen, groups }: Behind): void {
  function fromOwnPage<Answer>({ senderFrame }: IpcMainInvokeEvent, answer: () => Promise<Answer>) {
    if (!senderFrame || senderFrame !== ownPage()?.mainFrame || senderFrame.url !== APP_URL) {
      throw new Error('A call from outside the app’s own page')
    }
    return attempt(answer)
  }

  ipcMain.handle('first-screen', (event) => fromOwnPage(event, firstScreen))
  ipcMain.handle('call', (event, name: unknown, input: unknown) =>
    fromOwnPage(event, async () => {
      const [loaded, { CALLS, isCallName }] = await Promise.all([groups(), import('#shared/ipc')])
      if (!isCallName(name)) throw new Error('An unknown call')
      // A name picks its group and its schema, which the types cannot follow across the union.
      /* oxlint-disable typescript/no-unsafe-type-assertion */
      const handlers = (await loaded[name.replace(/\..*/, '') as GroupName]()) as Handlers
      return handlers[name](CALLS[name].input.parse(input) as never)
      /* oxlint-enable typescript/no-unsafe-type-assertion */
    }),
  )
}
