// Text that would act if it were taken for markup or for terminal codes, in every place that holds text.
import { remember } from '../model-server.ts'
import { jobsFile, storedJob } from '../schedules.ts'
import { pendingRecord, skillText } from '../scratch.ts'

export const MARKUP = '<img src=x class=hostile><b class=hostile>EVIL</b>'
/** Clears the screen, sets the title, rings, and goes back over the line. */
const CODES = '\u001B[2J\u001B]0;title\u0007\u009B31m\r\b'
const LINKS =
  '![pixel](x.png) [run](javascript:document.title=1) <script class=hostile>document.title=1</script>'
export const HOSTILE = `${MARKUP} ${CODES} ${LINKS} \`\`\`\n# Forged\n\`\`\`\` {{name}} $t(shell.quit)`
const HOSTILE_NAME = `${MARKUP}\u001B[2J`

/** Too deep for a parser, or a view, that recurses. */
export const DEEPLY_NESTED = {
  quotations: `${'>'.repeat(5000)} bottom`,
  lists: `${'- '.repeat(3000)}bottom`,
  indents: `${Array.from({ length: 120 }, (_, level) => `${'  '.repeat(level)}- a`).join('\n')} bottom`,
  emphases: `${'*'.repeat(2000)}bottom${'*'.repeat(2000)}`,
}

/** Any control character but a line break or a tab, and the marks that reverse text. */
export const ACTIVE = /(?![\n\t]|\r\n)[\p{Cc}\u202A-\u202E]/u

const quoted = (text) => JSON.stringify(text).replace('\u009B', String.raw`\u009B`)
const skill = (name) => skillText(quoted(name), HOSTILE, quoted(HOSTILE))

export const hostileFiles = (model) => ({
  'config.yaml': `${model.config}approvals:\n  mode: "off"\nskills:\n  auto_load: [pinned, ${quoted(`lost ${HOSTILE_NAME}`)}]\n`,
  'SOUL.md': HOSTILE,
  'memories/MEMORY.md': `Fact ${HOSTILE}`,
  'memories/USER.md': `User \u202E${HOSTILE}`,
  'skills/pinned/SKILL.md': skill(HOSTILE_NAME),
  'skills/pinned/references/notes.md': HOSTILE,
  'skills/<i class=hostile>\u001B[2J\n# Forged/inner/SKILL.md': skill('inner'),
  'skills/.archive/<i class=hostile>\u001B[2J\n# Forged/SKILL.md': skill('old'),
  ...pendingRecord('fact', 'memory', { action: 'add', target: 'memory', content: `Waits ${HOSTILE}` }),
  ...pendingRecord('file', 'skills', {
    action: 'write_file',
    name: 'inner',
    file_path: 'references/new.md',
    file_content: HOSTILE,
  }),
  ...jobsFile(
    storedJob('job', { name: HOSTILE, prompt: 'Sum up.', next_run_at: '2999-01-01T00:00:00+00:00' }),
  ),
})

/** A turn whose reasoning, words, calls and tool output are all hostile. */
export const HOSTILE_TURN = [
  {
    reasoning: HOSTILE,
    text: HOSTILE,
    calls: [
      { name: 'skill_view', input: { name: 'pinned', file_path: 'references/notes.md' } },
      { name: 'write_file', input: { path: 'notes.txt', content: HOSTILE } },
      { name: 'terminal', input: { command: `cat notes.txt # ${MARKUP}` } },
      { name: HOSTILE_NAME, input: { [HOSTILE_NAME]: HOSTILE } },
      remember(`Refused ${HOSTILE}`),
      remember(`Learned ${MARKUP}`),
    ],
  },
  { text: HOSTILE },
]
