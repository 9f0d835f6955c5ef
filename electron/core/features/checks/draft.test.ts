import { expect, test } from 'vitest'
import { approveByName } from '#core/changes/approvals.ts'
import { listPending } from '#core/changes/inbox.ts'
import { listMessages } from '#core/sessions/store.ts'
import { chatHome, never } from '#testing/chat.ts'
import {
  BLANK_AS_ZERO,
  calling,
  EDITS_ORIGINAL,
  installOrders,
  ORDERS,
  PROPOSAL,
  proposing,
  RIGHT_RUN,
  running,
} from '#testing/orders.ts'
import { draftSkill } from './draft.ts'
import { findUntested, listTested } from './test-skill.ts'

async function afterAChat(firstReplies = [running('echo 3000'), { text: 'It is 3000.' }]) {
  const home = await chatHome()
  home.model.reply(...firstReplies)
  const { id, messages } = await home.say('Total the orders.')
  function draft(replies, signal = new AbortController().signal) {
    home.model.reply(...replies)
    return draftSkill(home.profile, id, { signal })
  }
  const pending = () => listPending(home.profile, 'skills')
  return {
    ...home,
    id,
    messages,
    draft,
    pending,
    approve: (name) => approveByName(home.profile, 'skills', name),
  }
}

test('a draft extends the cached request, is checked, and waits although approval is off', async () => {
  const home = await afterAChat()
  const drafted = await home.draft([proposing(), ...RIGHT_RUN])
  expect(drafted).toMatchObject({
    name: 'total-orders',
    isEdit: false,
    run: { passed: true },
    usage: { input: 3000 },
  })
  const [, last, question] = home.model.requests.map(({ body }) => body)
  expect(question.messages.slice(0, last.messages.length)).toEqual(last.messages)
  expect(question.tools).toEqual(last.tools)
  expect(await listMessages(home.profile, home.id)).toEqual(home.messages)
  expect(home.has('skills/total-orders')).toBe(false)
  expect(await home.pending()).toMatchObject([
    { id: drafted.pendingId, state: 'ready', check: { status: 'passed' } },
  ])

  await home.approve('all')
  expect(home.read('skills/total-orders/SKILL.md')).toBe(
    `---\nname: total-orders\ndescription: '${PROPOSAL.description}'\n---\n\n## Procedure\n\n${PROPOSAL.procedure}\n\n## Pass criterion\n\n${PROPOSAL.pass_criterion}\n`,
  )
  expect(await listTested(home.profile)).toMatchObject([{ runs: [{ passed: true, outdated: false }] }])
})

test.each([
  [BLANK_AS_ZERO, 'Rows excluded: 1'],
  [EDITS_ORIGINAL, 'orders-test.csv was changed'],
])('a draft whose check fails is marked, and "all" does not save it (%#)', async (replies, reason) => {
  const home = await afterAChat()
  await home.draft([proposing(), ...replies])
  await home.approve('all')
  expect(home.has('skills/total-orders')).toBe(false)
  const [{ check }] = await home.pending()
  expect(check).toMatchObject({ status: 'failed' })
  expect(JSON.stringify(check)).toContain(reason)
})

test('a draft without a check, or whose check cannot run, waits unchecked; a stopped one does not', async () => {
  const home = await afterAChat()
  await home.draft([proposing({ name: 'one', check: null })])
  await home.draft([proposing({ name: 'two' }), { status: 401 }])
  const stop = new AbortController()
  await expect(home.draft([proposing(), () => (stop.abort(), { hold: never })], stop.signal)).rejects.toThrow(
    'stopped',
  )
  expect((await home.pending()).map(({ check }) => check?.status)).toEqual(['unchecked', 'unchecked'])
})

test('a conversation in which nothing ran to a good end is refused', async () => {
  await expect((await afterAChat([{ status: 401 }])).draft([])).rejects.toThrow('no finished answer')
  await expect((await afterAChat([running('false'), { text: 'Done.' }])).draft([])).rejects.toThrow(
    'Every tool call',
  )
  const home = await afterAChat()
  await expect(home.draft([{ text: '{"refuse": "The total was disputed."}' }])).rejects.toThrow(
    'The total was disputed.',
  )
  expect(await home.pending()).toEqual([])
})

test.each([
  [calling('skill_manage', {}), 'not JSON'],
  [proposing({ description: 'x'.repeat(61) }), '60'],
  [proposing({ name: '../up' }), '../up'],
  [proposing({ pass_criterion: undefined }), 'pass_criterion'],
  [proposing({ check: { prompt: 'Say 3000.', expect: '3000' } }), 'every text that the check expects'],
  [proposing({ check: { prompt: 'Go.', files: { '../x': 'a' } } }), 'not a plain path'],
])('the model is told once what was wrong (%#)', async (bad, words) => {
  const home = await afterAChat()
  await expect(home.draft([bad, bad])).rejects.toThrow(words)
  expect(home.model.requests.at(-1).body.messages.at(-1).content.split('of no use.')[1]).toContain(words)
  expect(await home.draft([bad, proposing({ check: null })])).toMatchObject({ name: 'total-orders' })
})

test('a name that is taken gives an edit, which keeps the front matter and must pass the old checks too', async () => {
  const home = await afterAChat()
  installOrders(home)
  const checks = home.read(`skills/${ORDERS}/assets/checks.yaml`)
  const same = proposing({ name: ORDERS, check: { ...PROPOSAL.check, forbid: ['no', '1.50'] } })
  const drafted = await home.draft([same, same, ...BLANK_AS_ZERO, ...RIGHT_RUN])
  expect(home.model.requests[3].raw).toContain('It is never counted as 0')
  expect(drafted).toMatchObject({ isEdit: true, run: { passed: false, checks: [{}, { failures: [] }] } })
  expect(await listTested(home.profile)).toMatchObject([{ runs: [] }])

  await home.approve(drafted.pendingId)
  expect(home.read(`skills/${ORDERS}/SKILL.md`)).toMatch(/version: 1.0.0\n---\n\n## Procedure\n\n1. Sum/)
  expect(home.read(`skills/${ORDERS}/assets/checks.yaml`)).toContain('# Counting the blank as 0')
  expect(home.read(`skills/${ORDERS}/assets/checks.yaml`).slice(0, checks.length)).toBe(checks)
  expect((await listTested(home.profile))[0].checks[1]).toMatchObject({
    forbid: ['no', '1.50'],
    files: PROPOSAL.check.files,
  })
  await expect(home.draft([same, same])).rejects.toThrow('already says all this')
})

test.each([
  'checks: []',
  '# None yet.',
  'checks: [{ prompt: a, forbid: 1.50 }]',
  'checks:\r\n- prompt: a\r\n  forbid: |\r\n    x\r\n# End.',
])('a check is added to %j', async (source) => {
  const home = await afterAChat()
  installOrders(home)
  home.write({ [`skills/${ORDERS}/assets/checks.yaml`]: source })
  const [same, had] = [proposing({ name: ORDERS }), source.includes('prompt')]
  const { run } = await home.draft([same, same, ...(had ? [{ text: '1.5' }] : []), ...RIGHT_RUN])
  expect(run).toMatchObject({
    passed: true,
    checks: [...(had ? [{ name: '#1' }] : []), { name: PROPOSAL.check.name }],
  })
})

test('a failure stands even if the next check cannot be run', async () => {
  const home = await afterAChat()
  installOrders(home)
  const same = proposing({ name: ORDERS })
  expect(await home.draft([same, same, ...BLANK_AS_ZERO, { status: 401 }])).toMatchObject({
    check: { status: 'failed' },
  })
})

test('a draft that states the figure still gets a check that runs, which an edit outdates', async () => {
  const home = await afterAChat()
  const { check, pendingId } = await home.draft([
    proposing({ procedure: 'It gave 3000. Rows excluded: 1' }),
    ...RIGHT_RUN,
  ])
  expect(check).toMatchObject({ status: 'passed', reasons: [{ code: 'checkAnswerStated' }] })
  await home.cli(['skills', 'approve', pendingId])
  home.write({ 'skills/total-orders/SKILL.md': `${home.read('skills/total-orders/SKILL.md')}More.\n` })
  expect((await home.cli(['skills', 'test', '--results', '--json'])).json()).toMatchObject([
    { passed: true, outdated: true },
  ])
  expect(await findUntested(home.profile)).toMatchObject({ skills: [{ name: 'total-orders' }] })
})
