// On Linux, Electron's allocator stands in for the system's and ends a process that asks for a block of gigabytes,
// as a model's window is. So there the engine runs on Node itself.
import { createRequire } from 'node:module'
import { join } from 'node:path'

export function engineRuntime(): { execPath: string; entry: string } {
  const entry = createRequire(import.meta.url).resolve('#inference')
  const { platform, versions, execPath, env } = process
  if (platform !== 'linux' || !versions.electron) return { execPath, entry }

  const [, resources, inArchive] = /^(.*)\/app\.asar\/(.*)$/.exec(entry) ?? []
  // The packaged app brings a Node, which cannot read the archive. Elsewhere, the launcher names its own.
  return resources && inArchive
    ? { execPath: join(resources, 'node/bin/node'), entry: join(resources, 'app.asar.unpacked', inArchive) }
    : { execPath: env.TALARIA_NODE ?? execPath, entry }
}
