import { expect, test } from 'vitest'
import { attempt } from '#shared/problems/problem.ts'
import { checksOf } from './parse.ts'

const skillWith = (source) => ({
  name: 's',
  dir: '/s',
  files: new Map([
    ['assets/checks.yaml', { bytes: Buffer.from(source) }],
    ['assets/in.csv', { bytes: Buffer.from('x') }],
  ]),
})
const START = 'checks:\n  - prompt: Go.\n'

test('values are taken as typed, in whatever encoding the file was saved', () => {
  const source = `${START}    files:\n      a.txt: |\n        é\n      2024: { from: assets/in.csv }\n    expect:\n      - 3,000\n      - [1.50, no, 12:30, 010]\n    forbid: null\n    unchanged: 2024\n    timeout: 20\n`
  const windows = `\uFEFF${source.replaceAll('\n', '\r\n')}`
  for (const saved of [source, windows, Buffer.from(windows, 'utf16le')]) {
    expect(checksOf(skillWith(saved))).toEqual([
      {
        name: '#1',
        prompt: 'Go.',
        files: { 'a.txt': 'é\n', 2024: { from: 'assets/in.csv' } },
        expect: [['3,000'], ['1.50', 'no', '12:30', '010']],
        forbid: ['null'],
        unchanged: ['2024'],
        timeout: 20,
      },
    ])
  }
  for (const empty of ['', '# None yet.\n', 'checks: []\n']) expect(checksOf(skillWith(empty))).toEqual([])
})

test.each([
  [`${START}    expect: [a\n`, 3, 'Flow sequence'],
  [`${START}    expects: a\n`, 3, '"expects" is not a key here'],
  ['check:\n  - prompt: a\n', 1, '"check" is not a key here'],
  ['- prompt: a\n', 1, 'must be a list'],
  [`${START}    expect: a\n  - expect: b\n`, 4, 'needs a "prompt"'],
  [
    `${START}    expect:\n      - a\n      - Rows excluded: 1\n`,
    5,
    'Put quotes round a text that holds a colon',
  ],
  [`${START}    expect: [3,000]\n`, 3, 'splits this number'],
  [`${START}    expect: ['**']\n`, 3, 'takes text'],
  [`${START}    expect: [[]]\n`, 3, 'takes text'],
  [`${START}    expect: a\n    timeout: soon\n`, 4, 'number of seconds'],
  [START, 2, 'could never fail'],
  [`${START}    unchanged:\n      - b.csv\n`, 4, 'not among'],
  [`${START}    expect: a\n    files:\n      ../x: a\n`, 5, 'not a plain path'],
  [`${START}    expect: a\n    files:\n      /x: a\n`, 5, 'not a plain path'],
  [`${START}    expect: a\n    files:\n      x: a\n      x/y: a\n`, 6, 'clashes'],
  [`${START}    expect: a\n    files:\n      x: { path: a }\n`, 5, 'must give each file name'],
  [`${START}    expect: a\n    files:\n      x: { from: ../../.env }\n`, 5, 'has no file'],
  [`${START}    expect: a\n    files:\n      x: { from: assets/checks.yaml }\n`, 5, 'has no file'],
])('%j is refused at line %i: %s', async (source, line, cause) => {
  expect(await attempt(() => checksOf(skillWith(source)))).toMatchObject({
    problem: { code: 'checksInvalid', line, message: expect.stringContaining(cause) },
  })
})

test('the parser’s words end before the fix begins', () => {
  expect(() => checksOf(skillWith('checks:\n\t- prompt: a'))).toThrow('indentation. Mend')
})
