// What the window keeps between runs, in localStorage and in IndexedDB.

/** Each store by its name. With `seed`, those are written first. */
export function windowStorage(page, seed = { local: {}, large: {} }) {
  return page.evaluate(async ({ local, large }) => {
    // oxlint-disable-next-line unicorn/consistent-function-scoping -- it runs in the page
    const answerTo = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)))
    const opening = indexedDB.open('chat')
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('state'))
    const transaction = (await answerTo(opening)).transaction('state', 'readwrite')
    const table = transaction.objectStore('state')
    const committed = new Promise((resolve) => transaction.addEventListener('complete', resolve))
    for (const [name, value] of Object.entries(local)) localStorage.setItem(name, JSON.stringify(value))
    for (const [name, value] of Object.entries(large)) table.put(value, name)
    const [names, values] = await Promise.all([answerTo(table.getAllKeys()), answerTo(table.getAll())])
    await committed
    return {
      local: Object.fromEntries(Object.entries(localStorage).map(([name, json]) => [name, JSON.parse(json)])),
      large: Object.fromEntries(names.map((name, index) => [name, values[index]])),
    }
  }, seed)
}

export const storedText = async (page) => JSON.stringify(await windowStorage(page))
