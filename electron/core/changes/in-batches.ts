import { setImmediate as breathe } from 'node:timers/promises'

const BATCH = 25

/** Maps in order, a batch at a time: waits for the disk overlap, and other work gets its turn in between. */
export async function inBatches<Item, Value>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = []
  for (let start = 0; start < items.length; start += BATCH) {
    if (start > 0) await breathe()
    const batch = items.slice(start, start + BATCH).map((item, index) => work(item, start + index))
    // Nothing may still be running when a failure releases the caller's lock.
    await Promise.allSettled(batch)
    values.push(...(await Promise.all(batch)))
  }
  return values
}
