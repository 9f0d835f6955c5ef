import { expect, test } from 'vitest'
import { says } from './match.ts'

test.each([
  [
    '3,000',
    [
      '3000',
      'Total: 3 000.',
      '3\u202f000,00 €',
      '$3,000.00',
      '**3,000**',
      '합계는 3,000원',
      'a - 3000',
      '3,000, then',
      '3,000\n100 rows',
    ],
  ],
  ['3000', ['It is 3,000']],
  ['Rows excluded: 1', ['**Rows excluded:** 1', 'rows  excluded : 1 (id 3)', '_Rows excluded_: `1`.']],
  ['a.b (c)', ['see a.b (c)']],
  ['제외', ['1행을 제외했습니다']],
])('%s is said by %j', (text, answers) => {
  expect(answers.filter((answer) => !says(answer, text))).toEqual([])
})

test.each([
  [
    '3,000',
    [
      '13,000',
      '13 000',
      '30000',
      '3,000,000',
      '1,003,000',
      '3,000.50',
      '0.3000',
      '-3,000',
      '−$3000',
      '3\n000',
      '3,0001',
    ],
  ],
  [
    'Rows excluded: 1',
    ['Rows excluded: 10', 'Rows excluded: 1.5', 'Rows excluded: 1,000', 'Rows excluded: 0'],
  ],
  ['1 row excluded', ['11 row excluded']],
  ['valid', ['invalid', 'validé']],
  ['a.b', ['axb']],
  ['user_id', ['userid']],
])('%s is not said by %j', (text, answers) => {
  expect(answers.filter((answer) => says(answer, text))).toEqual([])
})
