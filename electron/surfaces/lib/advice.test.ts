import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'

const WORK = {
  'profiles/work/config.yaml': 'skills: {write_approval: true}\n',
  'profiles/work/skills/a/SKILL.md': skillText('a'),
  'profiles/work/skills/.usage.json': '{"a": {"created_by": "agent", "created_at": "2020-01-01T00:00:00"}}',
  '../source/b/SKILL.md': skillText('b'),
}

test.each([
  ['curator status', 'config set talaria.curator.enabled on'],
  ['curator run', 'skills diff '],
  ['curator archive a', 'curator restore a'],
  ['skills install ../source/b', 'skills undo 1'],
  ['memory status', 'memory setup'],
  ['cron list', 'cron add '],
  ['model use --off', 'model download'],
])('what "%s" says to run next names the profile', async (line, next) => {
  const { stdout } = await scratchHome(WORK).cli(['-p', 'work', ...line.split(' ')])
  expect(stdout).toContain(`talaria -p work ${next}`)
  expect(stdout).not.toMatch(/talaria (?!-p work )/)
})

test('so does the advice in an error', async () => {
  const { stderr } = await scratchHome(WORK).cli(['-p', 'work', 'curator', 'restore', 'missing'])
  expect(stderr).toContain('talaria -p work curator status')
})
