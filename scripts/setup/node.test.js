import { execFile, execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, mkdirSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { projectDir } from '#testing/scratch.ts'
import { which } from './shell.js'
import { userFolder } from './user-folders.cjs'

const BUILD = `node-v24.1.0-${process.platform}-${process.arch}`
const AS_NODE_20 = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.0.0"})'
const STAND_IN = '#!/bin/sh\n[ "$1" = --version ] && echo v24.1.0 && exit\nshift; echo "ran $*"; exit 7\n'

/** A mirror on loopback, and the command line started by an old Node that has only tar beside it. */
async function oldMachine({ node = STAND_IN, sum = '', listed = BUILD } = {}) {
  const home = scratchHome({ [`${BUILD}/bin/node`]: node })
  chmodSync(home.path(BUILD, 'bin/node'), 0o755)
  const archive = execFileSync('tar', ['-cz', BUILD], { cwd: home.dir })
  const files = {
    '/latest-v24.x/SHASUMS256.txt': `0  other.zip\n${sum || createHash('sha256').update(archive).digest('hex')}  ${listed}.tar.gz\n`,
    [`/latest-v24.x/${BUILD}.tar.gz`]: archive,
  }
  const mirror = createServer(({ url }, response) =>
    response.writeHead(files[url] ? 200 : 404).end(files[url]),
  )
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void mirror.close())

  mkdirSync(home.path('bin'))
  for (const tool of ['tar', 'gzip']) symlinkSync(which(tool), home.path('bin', tool))
  const env = {
    ...home.env,
    PATH: home.path('bin'),
    XDG_CACHE_HOME: home.path('cache'),
    NODEJS_ORG_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
  }
  const args = ['--import', AS_NODE_20, join(projectDir, 'bin/talaria.js'), 'config', 'path']
  const start = () =>
    new Promise((resolve) =>
      execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
        resolve({ code: error?.code, stdout, stderr }),
      ),
    )
  const cache = userFolder({ env, userHome: home.userHome, platform: process.platform }, 'cache')
  return { start, mirror, cached: () => home.list(relative(home.dir, cache)) }
}

test('an old Node installs the official build once, and hands over to it', async () => {
  const { start, mirror, cached } = await oldMachine()
  expect(await start()).toEqual({
    code: 7,
    stdout: 'ran config path\n',
    stderr: expect.stringContaining('installing Node 24'),
  })
  expect(cached()).toEqual(['node-24'])
  mirror.close()
  expect(await start()).toEqual({ code: 7, stdout: 'ran config path\n', stderr: '' })
})

test.each([
  [{ sum: 'f'.repeat(64) }, 'does not match its checksum'],
  [{ listed: 'node-v24.1.0-other-cpu' }, 'there is no build for'],
  [{ listed: `gone-${BUILD}` }, 'answered 404'],
  [{ node: '#!/bin/sh\nexit 1\n' }, 'does not run on this system'],
])('%j installs nothing, and says why and what to run', async (fault, cause) => {
  const { start, cached } = await oldMachine(fault)
  expect(await start()).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(`${cause}.*\n.*nvm install 24`),
  })
  expect(cached()).toEqual([])
})

test('a mirror that is down is named', async () => {
  const { start, mirror } = await oldMachine()
  mirror.close()
  expect((await start()).stderr).toMatch(/127\.0\.0\.1.*cannot be reached: ECONNREFUSED/)
})
