import { writeFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { createScratch } from '#testing/scratch.ts'
import { createHost } from '../home/host.ts'
import { keepMeasures, knownMeasures, measuresPath } from './measures.ts'

test('the latest counts are kept, and a damaged file holds none', async () => {
  const home = createScratch()
  onTestFinished(() => home.remove())
  const host = createHost({ env: home.env, userHome: home.userHome })
  expect((await knownMeasures(host)).size).toBe(0)

  await keepMeasures(
    host,
    new Map(Array.from({ length: 250 }, (_, at) => [`k${at}`, { window: 8192, tokens: at }])),
  )
  const known = await knownMeasures(host)
  expect([known.size, known.has('k49'), known.get('k249')]).toEqual([
    200,
    false,
    { window: 8192, tokens: 249 },
  ])

  for (const damaged of ['[["k", {"wind', '[["k", {"window": "wide", "tokens": 1}]]']) {
    writeFileSync(measuresPath(host), damaged)
    expect((await knownMeasures(host)).size).toBe(0)
  }
})
