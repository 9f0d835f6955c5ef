import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { projectDir } from '#testing/scratch.ts'

test.runIf(process.platform === 'linux').each(['memory show --json', 'chat -q Hi', 'chat -Q -q Hi'])(
  '"%s" onto a full disk fails, and names the cause once',
  async (line) => {
    const { env, userHome: cwd } = await chatHome()
    const command = [process.execPath, join(projectDir, 'bin', 'talaria.js'), ...line.split(' ')]
    const run = await promisify(execFile)('sh', ['-c', '"$@" > /dev/full', 'sh', ...command], {
      env,
      cwd,
    }).catch((error) => error)
    expect([run.code, run.stderr.match(/output could not be written \(ENOSPC/g)?.length]).toEqual([1, 1])
  },
)
