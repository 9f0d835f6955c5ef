import type { PersistStorage } from 'zustand/middleware'
import { report } from './toasts.tsx'

const TABLE = 'state'

function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result))
    request.addEventListener('error', () => reject(request.error))
  })
}

/** Keeps a store in IndexedDB. One attachment can be larger than all of localStorage. */
export function largeStorage<State>(): PersistStorage<State> {
  const opening = indexedDB.open('chat')
  opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(TABLE))
  const database = answerTo(opening)
  const ask = async <T>(request: (table: IDBObjectStore) => IDBRequest<T>) =>
    answerTo(request((await database).transaction(TABLE, 'readwrite').objectStore(TABLE)))
  return {
    getItem: async (name) => (await ask((table) => table.get(name))) ?? null,
    setItem: (name, value) => report(ask((table) => table.put(value, name))),
    removeItem: (name) => report(ask((table) => table.delete(name))),
  }
}
