import { globSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TASKS } from './tasks.ts'

// The command line runs tasks in place, so one that the worker does not know would fail in the window alone.
test('the worker knows every task, each by a name of its own', async () => {
  const files = globSync('**/*.ts', { cwd: import.meta.dirname }).filter((file) => !file.endsWith('.test.ts'))
  const modules = await Promise.all(files.map((file) => import(join(import.meta.dirname, file))))
  const defined = modules
    .flatMap((module) => Object.values<{ task?; name?; run? }>(module))
    .map((value) => value?.task ?? value)
    .filter((value) => typeof value?.name === 'string' && typeof value.run === 'function' && !value.toolset)

  expect(TASKS.map(({ name }) => name).toSorted()).toEqual(
    [...new Set(defined)].map(({ name }): string => name).toSorted(),
  )
  expect(new Set(TASKS.map(({ name }) => name)).size).toBe(TASKS.length)
})
