import { expect, test } from 'vitest'
import { finder } from './finder.ts'

const ITEMS = [
  { name: 'report', text: 'Makes a PDF of a table' },
  { name: 'merge-pdf', text: 'Joins files' },
  { name: 'pdf', text: 'Reads documents' },
  { name: 'deploy', text: 'Ships a release to production' },
]
const found = (typed) => finder(ITEMS, (item) => item)(typed).map(({ name }) => name)

test('the name comes before the text, and other forms of a word follow', () => {
  expect(found('PDF')).toEqual(['pdf', 'merge-pdf', 'report'])
  expect(found('depl')).toEqual(['deploy'])
  expect(found('how do I go about shipping releases')).toEqual(['deploy'])
  expect([found('zebra'), found(' ').length]).toEqual([[], 4])
})
