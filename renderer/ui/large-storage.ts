import type { PersistStorage } from 'zustand/middleware'
import { report } from './toasts.tsx'

const TABLE = 'state'
const CLEARING = { mark: 'clearing', looks: 100, pauseMs: 20 }

function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result))
    request.addEventListener('error', () => reject(request.error))
  })
}

function open(): Promise<IDBDatabase> {
  const opening = indexedDB.open('chat')
  opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(TABLE))
  return answerTo(opening)
}

let database: Promise<IDBDatabase> | undefined
const tableIn = (opened: IDBDatabase) => opened.transaction(TABLE, 'readwrite').objectStore(TABLE)
const ask = async <T>(request: (table: IDBObjectStore) => IDBRequest<T>) =>
  answerTo(request(tableIn(await (database ??= open()))))

/** Keeps a store in IndexedDB. One attachment can be larger than all of localStorage. */
export function largeStorage<State>(): PersistStorage<State> {
  return {
    getItem: async (name) => (await ask((table) => table.get(name))) ?? null,
    setItem: (name, value) => report(ask((table) => table.put(value, name))),
    removeItem: (name) => report(ask((table) => table.delete(name))),
  }
}

async function keepingLocalStorage(clear: () => Promise<unknown>): Promise<void> {
  const stored: [string, string][] = Object.entries(localStorage)
  localStorage.setItem(CLEARING.mark, 'yes')
  try {
    await clear()
    // The page hears of the clearing a moment later, and until then ignores a write of the same value.
    for (let look = 0; look < CLEARING.looks && localStorage.getItem(CLEARING.mark); look++)
      await new Promise((resolve) => setTimeout(resolve, CLEARING.pauseMs))
  } finally {
    localStorage.removeItem(CLEARING.mark)
    for (const [name, value] of stored)
      if (localStorage.getItem(name) === null) localStorage.setItem(name, value)
  }
}

/** Has `clear` delete the files of both storages, and then writes only the present values to new ones. */
export async function rewriteStorage(clear: () => Promise<unknown>): Promise<void> {
  const earlier = database ?? open()
  const reopened = Promise.withResolvers<IDBDatabase>()
  // Writes wait for the new database from here on.
  database = reopened.promise
  const old = await earlier
  const table = tableIn(old)
  const [names, values] = await Promise.all([answerTo(table.getAllKeys()), answerTo(table.getAll())])
  old.close()
  try {
    await keepingLocalStorage(clear)
  } finally {
    const fresh = await open()
    const restored = tableIn(fresh)
    const puts = names.map((name, at) => answerTo(restored.put(values[at], name)))
    reopened.resolve(fresh)
    await Promise.all(puts)
  }
}
