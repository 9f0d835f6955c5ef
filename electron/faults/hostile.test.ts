import { marked } from 'marked'
import { expect, test } from 'vitest'
import { listHistory } from '#core/changes/history.ts'
import { chatHome } from '#testing/chat.ts'
import { ACTIVE, DEEPLY_NESTED, HOSTILE, HOSTILE_TURN, hostileFiles } from '#testing/faults/hostile.ts'
import { pendingRecord } from '#testing/scratch.ts'
import { fromMarkdown, textOf } from '../surfaces/telegram/markdown.ts'
import { markdown } from '../surfaces/tui/markdown.ts'

test(
  'hostile text reaches every listing and export of the command line, and drives nothing',
  { tags: 'long' },
  async () => {
    const home = await chatHome()
    home.write(hostileFiles(home.model))
    async function shown(...args) {
      const { stdout, stderr } = await home.cli(args)
      expect.soft(stdout + stderr, args.join(' ')).toMatch(/hostile/)
      expect.soft(stdout + stderr, args.join(' ')).not.toMatch(ACTIVE)
      return stdout
    }

    home.model.reply(...HOSTILE_TURN, { text: HOSTILE })
    await shown('chat', '-q', HOSTILE)
    const [{ id }] = JSON.parse(await shown('session', 'list', '--json'))
    await shown('cron', 'run', 'job')
    home.write({ 'memories/MEMORY.md': `Edited ${HOSTILE}` })
    for (const command of [
      `session show ${id}`,
      'memory show',
      'memory diff fact',
      'skills view pinned',
      'skills diff file',
      'cron output job',
      'config get skills',
      'doctor',
    ])
      await shown(...command.split(' '))
    for (const listing of [
      'session list',
      'session search EVIL',
      'memory pending',
      'memory history',
      'skills list',
      'curator status',
      'cron list',
    ])
      expect.soft(await shown(...listing.split(' ')), listing).not.toMatch(/^# Forged/m)

    await home.cli(['skills', 'approve', 'file'])
    home.write(pendingRecord('odd', 'skills', { action: 'delete', name: HOSTILE }))
    await shown('skills', 'pending')
    await shown('skills', 'history', String((await listHistory(home.profile, 'skills'))[0].id))

    expect(JSON.parse(await shown('session', 'export', id, '--json')).messages[0].text).toBe(HOSTILE)
    const html = await marked(await shown('session', 'export', id))
    expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(['h1', 'h2', 'h3', 'p', 'pre', 'code']))
    expect(html.match(/<h1/g)).toHaveLength(1)
  },
  180_000,
)

test.each(Object.entries(DEEPLY_NESTED))('the TUI and Telegram show what is inside deep %s', (_, text) => {
  expect(markdown(text)(80).join('').replaceAll(' ', '')).toContain('bottom')
  expect(textOf(fromMarkdown(text))).toContain('bottom')
})
