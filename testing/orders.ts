// The example skill, and scripted models for it. They know no number: each passes on what a tool returned.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { projectDir } from './scratch.ts'

export const ORDERS = 'orders-csv-check'

export const installOrders = (home) =>
  cpSync(join(projectDir, 'examples', ORDERS), home.path('skills', ORDERS), { recursive: true })

export const toolReplies = ({ body }) =>
  body.messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.parse(content))
export const calling = (name, input) => ({ calls: [{ name, input }] })
export const running = (command) => calling('terminal', { command })
const repeat = (request) => ({ text: toolReplies(request).at(-1).output })

const sum = (counts) =>
  String.raw`awk -F, 'NR > 1 { if (${counts}) { total += $2; rows++ } else blank++ } END { printf "Total: %d\nRows counted: %d\nRows excluded: %d\n", total, rows, blank }' orders-test.csv`

export const RIGHT_RUN = [running(sum('$2 ~ /[0-9]/')), repeat]
export const BLANK_AS_ZERO = [running(sum('1')), repeat]
export const EDITS_ORIGINAL = [running(`${sum('$2 ~ /[0-9]/')}; echo 4,5 >> orders-test.csv`), repeat]

export const PROPOSAL = {
  name: 'total-orders',
  description: 'Total an orders file: blanks are left out.',
  procedure: '1. Sum the amounts with awk.\n2. Report the total, and the rows excluded.',
  pass_criterion: 'Blank amounts are excluded, and the file is untouched.',
  check: {
    name: 'A blank is excluded',
    prompt: 'Total orders-test.csv.',
    files: { 'orders-test.csv': 'id,amount\n1,1000\n2,2000\n3,\n' },
    expect: [['3,000'], ['Rows excluded: 1']],
  },
}
export const proposing = (changes = {}) => ({ text: JSON.stringify({ ...PROPOSAL, ...changes }) })
