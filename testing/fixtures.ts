// For the unit tests: everything here is cleaned up when the test ends.
import { expect, onTestFinished } from 'vitest'
import { profileAt } from '#core/config/profile-folder.ts'
import { createHost } from '#core/create-host.ts'
import { runCli } from './cli.ts'
import { startModelServer } from './model-server.ts'
import { createScratch } from './scratch.ts'

export function scratchHome(files = {}, hostOverrides = {}) {
  const scratch = createScratch(files)
  onTestFinished(scratch.remove)
  const host = createHost({ env: scratch.env, userHome: scratch.userHome, ...hostOverrides })
  return {
    ...scratch,
    host,
    profile: profileAt(host, 'default'),
    cli: (args, options = {}) => runCli(scratch, args, options),
  }
}

/** A test fails if the server refused a request, unless the test has taken that refusal off the list. */
export async function scriptedModel() {
  const server = await startModelServer()
  onTestFinished(async () => {
    await server.close()
    expect(server.refusals).toEqual([])
  })
  return server
}
