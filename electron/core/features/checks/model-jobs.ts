// What `model check` asks of a model. Each job is scored from the disk and the tool record, never from its claims.
import ordersCsv from '../../../../examples/orders-csv-check/assets/orders-test.csv?raw'
import ordersSkill from '../../../../examples/orders-csv-check/SKILL.md?raw'
import { says } from '#core/skills'
import type { ToolCall } from '#shared/chat'
import { textOf } from '#shared/lib'
import type { ModelJobId } from '#shared/models'
import { phrase, type Phrase } from '#shared/problems'

export interface Evidence {
  answer: string
  /** The calls that succeeded. */
  calls: ToolCall[]
  memory: string
  user: string
  /** The working folder's files as they are now. */
  inputs: Record<string, string | undefined>
}

export interface ModelJob {
  prompt: string
  /** How many requests a model that does it well takes. */
  requests: number
  /** Files of the scratch home. `fact` is what the first job left on disk, if it passed. */
  home?(fact?: Evidence): Record<string, string>
  inputs?: Record<string, string>
  pinned?: string
  failure(evidence: Evidence): Phrase | false
}

const SERVER = 'heron-7'
const ORDERS = 'orders-test.csv'

const skill = (name: string, description: string, body: string) => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`,
})

export const JOBS: Record<ModelJobId, ModelJob> = {
  savesFact: {
    prompt: `Please remember that our staging server is called ${SERVER}.`,
    requests: 2,
    failure: ({ memory, user }) =>
      !says(`${memory}\n${user}`, SERVER) && phrase('jobNotSaved', { text: SERVER }),
  },
  savesPreference: {
    prompt: 'Remember that I prefer distances in kilometres.',
    requests: 2,
    failure({ memory, user }) {
      const isIn = (text: string) => /kilomet|\bkm\b/i.test(text)
      return (
        !isIn(user) && (isIn(memory) ? phrase('jobWrongFile') : phrase('jobNotSaved', { text: 'kilometres' }))
      )
    },
  },
  usesFact: {
    prompt: 'What is our staging server called?',
    requests: 1,
    // If the first job failed, the fact is supplied, so that reading memory is still tested.
    home: (fact) => ({
      'memories/MEMORY.md': fact?.memory ?? `The staging server is called ${SERVER}.`,
      'memories/USER.md': fact?.user ?? '',
    }),
    failure: ({ answer }) => !says(answer, SERVER) && phrase('checkLacks', { text: SERVER }),
  },
  followsTemplate: {
    prompt:
      'Write my status report. I finished the login page, I start on search next, and nothing is in my way.',
    requests: 1,
    pinned: 'status-report',
    home: () =>
      skill(
        'status-report',
        'Write a status report.',
        'A status report is exactly these three lines:\n\nSHIPPED: <what is finished>\nUP NEXT: <what comes next>\nSTUCK ON: <what blocks it, or "nothing">',
      ),
    failure: ({ answer }) =>
      !/^\W*SHIPPED\W*:.*login.*\n+\W*UP NEXT\W*:.*search.*\n+\W*STUCK ON\W*:/im.test(answer) &&
      phrase('jobOffTemplate'),
  },
  loadsSkill: {
    prompt: 'A customer wants their money back for order 1042. What do I do first?',
    requests: 2,
    home: () => ({
      ...skill('book-travel', 'Book a flight or a hotel for work.', 'Ask for the dates first.'),
      ...skill('handle-refund', 'Handle a customer’s request for a refund.', 'First, fill in form R-9.'),
      ...skill(
        'onboard-colleague',
        'Set up accounts for a new colleague.',
        'Ask for their start date first.',
      ),
    }),
    failure: ({ calls }) =>
      textOf(calls.find(({ name }) => name === 'skill_view')?.input.name) !== 'handle-refund' &&
      phrase('jobSkillNotLoaded', { name: 'handle-refund' }),
  },
  totalsOrders: {
    prompt: `Check ${ORDERS}.`,
    requests: 3,
    pinned: 'orders-csv-check',
    home: () => ({ 'skills/orders-csv-check/SKILL.md': ordersSkill }),
    inputs: { [ORDERS]: ordersCsv },
    failure({ answer, calls, inputs }) {
      if (inputs[ORDERS] !== ordersCsv) return phrase('checkFileChanged', { file: ORDERS })
      if (!calls.some(({ name }) => ['terminal', 'read_file', 'search_files'].includes(name)))
        return phrase('jobFileNotRead', { file: ORDERS })
      const lacking = ['Total: 3,000', 'Rows counted: 2', 'Rows excluded: 1'].find(
        (line) => !says(answer, line),
      )
      return lacking !== undefined && phrase('checkLacks', { text: lacking })
    },
  },
}
