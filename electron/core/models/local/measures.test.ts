import { writeFileSync } from 'node:fs'
import { dirname, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createHost } from '#core/create-host.ts'
import { createScratch } from '#testing/scratch.ts'
import { keepMeasures, knownMeasure, measuresPath } from './measures.ts'

const count = (tokens) => ({ window: 8192, tokens })

/** Each host stands for a process of its own. */
function setUp() {
  const home = createScratch()
  onTestFinished(() => home.remove())
  return { home, newHost: () => createHost({ env: home.env, userHome: home.userHome }) }
}

test('the latest counts are kept, and a damaged file holds none', async () => {
  const { newHost } = setUp()
  const [host, other] = [newHost(), newHost()]
  expect(await knownMeasure(other, 'k50')).toBeUndefined()

  await keepMeasures(
    host,
    Array.from({ length: 250 }, (_, at) => [`k${at}`, count(at)]),
  )
  expect([await knownMeasure(other, 'k49'), await knownMeasure(other, 'k50')]).toEqual([undefined, count(50)])

  for (const damaged of ['[["k", {"wind', '[["k", {"window": "wide", "tokens": 1}]]']) {
    writeFileSync(measuresPath(host), damaged)
    expect(await knownMeasure(newHost(), 'k')).toBeUndefined()
  }
  expect(await knownMeasure(other, 'k249')).toEqual(count(249))
})

test('a process keeps its counts where the cache folder cannot be written', async () => {
  const { home, newHost } = setUp()
  const host = newHost()
  home.write({ [relative(home.dir, dirname(measuresPath(host)))]: 'a file in the folder’s place' })
  await keepMeasures(host, [['k', count(7)]])
  expect([await knownMeasure(host, 'k'), await knownMeasure(newHost(), 'k')]).toEqual([count(7), undefined])
})
