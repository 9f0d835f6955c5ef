// On Linux the engine runs on Node, because Electron's allocator aborts on the gigabyte blocks a model needs.
import { createRequire } from 'node:module'
import { join } from 'node:path'

export function engineRuntime(): { execPath: string; entry: string } {
  const entry = createRequire(import.meta.url).resolve('#inference')
  const { platform, versions, execPath, env } = process
  if (platform !== 'linux' || !versions.electron) return { execPath, entry }

  const [, resources, inArchive] = /^(.*)\/app\.asar\/(.*)$/.exec(entry) ?? []
  // The packaged app ships its own Node, which cannot read app.asar. In development the launcher names one.
  return resources && inArchive
    ? { execPath: join(resources, 'node/bin/node'), entry: join(resources, 'app.asar.unpacked', inArchive) }
    : { execPath: env.TALARIA_NODE ?? execPath, entry }
}
