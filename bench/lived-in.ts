// What a year of use costs: a long reply, and many edits to one file.
import { drivenReply } from '../e2e/support/chat.ts'
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { deleteSessions } from '#core/features/user-data/erase.ts'
import { runCli } from '#testing/cli.ts'
import { startModelServer } from '#testing/model-server.ts'
import { launchOptions } from '../e2e/support/app.ts'
import { QUIET, benchHome, prose } from './homes.ts'
import { cpuMs, medians, row } from './measure.ts'

const CHUNKS = 60
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))

function codeAndTables(bytes) {
  let text = ''
  for (let seed = 0; text.length < bytes; seed++) {
    const code = times(8, (at) => `const ${prose(seed + at, 1)} = call('${prose(seed + at, 3)}')`).join('\n')
    const rows = times(6, (at) => `| ${prose(seed + at, 2)} | **${prose(seed + at + 1, 3)}** |`).join('\n')
    text += `\`\`\`ts\n${code}\n\`\`\`\n\n| Name | Use |\n|---|---|\n${rows}\n\n`
  }
  return text
}

async function longReply(model) {
  const home = await benchHome({ config: model.config + QUIET })
  const app = await _electron.launch(launchOptions(home))
  const page = await app.firstWindow()
  const after = (bytes) => async () => {
    await page
      .getByRole('button', { name: /New chat/ })
      .first()
      .click()
    const reply = drivenReply()
    model.reply(reply)
    await page.getByRole('textbox', { name: 'Message' }).fill('Go')
    await page.keyboard.press('Enter')
    async function show(word) {
      await reply.write(` ${word}`)
      await page.waitForFunction(
        (end) => document.querySelector('.markdown-parts')?.lastChild.textContent.endsWith(end),
        word,
      )
    }
    await reply.write(codeAndTables(bytes))
    await show('Begun')
    await page.waitForTimeout(1500)
    const before = cpuMs(app.process().pid)
    for (let chunk = 0; chunk < CHUNKS; chunk++) await show(`w${chunk}`)
    const ms = (cpuMs(app.process().pid) - before) / CHUNKS
    reply.end()
    await page.getByRole('button', { name: 'Send', exact: true }).waitFor()
    return { ms }
  }
  const [short, long] = await medians([after(2000), after(200_000)])
  await app.close()
  home.remove()
  return [
    row('CPU of a chunk at 200 KB into a reply of code and tables, against 2 KB', 'ms', long.ms, short.ms, 2),
  ]
}

async function manyEdits(model) {
  const home = await benchHome({ config: model.config + QUIET, sessions: [0] })
  const cwd = join(home.userHome, 'project')
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'big.txt'), times(12_500, (at) => `line${at}: ${prose(at, 9)}`).join('\n'))
  const size = () => statSync(home.path('talaria/sessions.db')).size / 1e6
  const before = size()
  model.reply({
    calls: times(30, (at) => ({
      name: 'patch',
      input: { path: 'big.txt', old_string: `line${at * 400}:`, new_string: 'edited:' },
    })),
  })
  await runCli(home, ['chat', '-q', 'Go', '--resume', 'session_0'], { cwd })
  if (readFileSync(join(cwd, 'big.txt'), 'utf8').match(/edited:/g)?.length !== 30)
    throw new Error('The edits were not made')
  const grown = size() - before
  await deleteSessions(home.profile, ['session_0'])
  const left = size() - before
  home.remove()
  return [
    row('Stored for 30 one-word edits to a 1 MB file, against the budget', 'MB', grown, 5, 1),
    row('Left of that after a delete', 'MB', left, grown, 0.05),
  ]
}

export async function livedIn() {
  const model = await startModelServer()
  const rows = [...(await longReply(model)), ...(await manyEdits(model))]
  await model.close()
  return rows
}
