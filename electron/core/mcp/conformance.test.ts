import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { projectDir } from '#testing/scratch.ts'

test(
  'the core client scenarios of the official conformance suite pass',
  { tags: ['long'], timeout: 400_000 },
  async () => {
    const suite = join(projectDir, 'node_modules/@modelcontextprotocol/conformance/dist/index.js')
    const client = `"${process.execPath}" "${join(projectDir, 'testing/conformance-client.ts')}"`
    const args = [suite, 'client', '--suite', 'core', '--timeout', '300000', '--command', client]
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      cwd: scratchHome().userHome,
      maxBuffer: 2 ** 26,
    })
    expect(stdout).toMatch(/Total: \d{3,} passed, 0 failed, 0 warnings/)
  },
)
