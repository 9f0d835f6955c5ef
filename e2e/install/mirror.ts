import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { basename, dirname, join } from 'node:path'

/** Electron's download site, on loopback. It offers the tests' own runtime under whatever version is asked for. */
export async function startElectronMirror(workDir, { offers = true } = {}) {
  const path = join(workDir, 'electron.zip')
  const runtime = dirname(process.env.TALARIA_TEST_ELECTRON ?? '')
  const pack = `
import pathlib, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", strict_timestamps=False) as archive:
    for file in pathlib.Path().rglob("*"): archive.write(file)`
  if (offers) execFileSync('python3', ['-c', pack, path], { cwd: runtime })

  const asked: string[] = []
  const server = createServer(({ url = '' }, response) => {
    asked.push(basename(url))
    if (!offers) return response.writeHead(404).end()
    const archive = readFileSync(path)
    const name = `electron-${basename(dirname(url))}-${process.platform}-${process.arch}.zip`
    const sums = () => `${createHash('sha256').update(archive).digest('hex')} *${name}\n`
    return response.end(url.endsWith('.zip') ? archive : sums())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    asked,
    env: {
      ELECTRON_MIRROR: `http://127.0.0.1:${server.address().port}/`,
      electron_use_remote_checksums: '1',
      electron_config_cache: join(workDir, 'downloads'),
    },
    [Symbol.dispose]: () => void server.close(),
  }
}
