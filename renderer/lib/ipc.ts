import type { Bridge, CallName, Input, Value } from '#shared/ipc'
import { unwrap } from '#shared/problems'

declare global {
  interface Window {
    talaria: Bridge
  }
}

/** Calls the main process. It throws a `Failure` with the problem that came back. */
export async function call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Value<Name>> {
  return unwrap(await window.talaria.call(name, input))
}

export const on: Bridge['on'] = (name, listener) => window.talaria.on(name, listener)
