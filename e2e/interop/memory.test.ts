import { expect, test } from 'vitest'
import { countUse } from '#core/skills/usage/use.ts'
import { add, asAgent, asUser, joined, MEMORY, memoryOf, rewrite, USER } from '#testing/changes.ts'
import { skillText } from '#testing/scratch.ts'
import { hermes, sharedHome } from './hermes.ts'

test('each reads and edits the memory that the other wrote, and shows its model the same blocks', async () => {
  const home = await sharedHome()
  await hermes.tool('memory', { action: 'add', target: 'memory', content: '배포는 금요일에 🙂\nsee § 4' })
  await hermes.tool('memory', { action: 'add', target: 'user', content: 'Préfère le thé' })
  await home.talaria('memory', 'add', '𠮷野家 at noon')
  await home.talaria('memory', 'replace', 'thé', 'Préfère le café', '--target', 'user')
  await hermes.tool('memory', { action: 'replace', target: 'memory', old_text: '𠮷', content: '𠮷 at one' })
  expect(home.read(MEMORY)).toBe(joined('배포는 금요일에 🙂\nsee § 4', '𠮷 at one'))
  expect(home.read(USER)).toBe('Préfère le café')

  const shown = (await home.talaria('memory', 'show', '--json')).json()
  await home.talaria('chat', '-q', 'Hello')
  for (const target of ['memory', 'user']) {
    const { block, drift, ...theirs } = await hermes.memory(target)
    expect(shown[target]).toMatchObject(theirs)
    expect(home.model.requests[0].system).toContain(block)
    expect(drift).toBe(false)
  }
})

const UNTIDY = ' A \n\n§\n\n§\nB\n§\nA\n'

test.each([
  ['untidy', UNTIDY],
  ['CRLF', UNTIDY.replaceAll('\n', '\r\n')],
  ['BOM', `\uFEFF${UNTIDY}`],
  ['UTF-16', Buffer.from(`\uFEFF${UNTIDY}`, 'utf16le')],
])('Hermes sees no drift once our editor has saved a file that was %s', async (_, content) => {
  const home = await sharedHome({ [MEMORY]: content })
  await asUser(home, rewrite(['A', 'B'], ['B\u0085', '', ' C\r\nD ', 'A']))
  expect(await hermes.memory()).toMatchObject({ entries: ['B', 'C\nD', 'A'], drift: false })
})

test('nor after an undo, even back to a file in which it did', async () => {
  const home = await sharedHome({ [MEMORY]: UNTIDY })
  expect((await hermes.memory()).drift).toBe(true)
  const { changeId } = await asUser(home, add('C'))
  await home.talaria('memory', 'undo', String(changeId))
  expect(await hermes.memory()).toMatchObject({ entries: ['A', 'B'], drift: false })
})

test('both add to memory and count uses of a skill at once, and nothing is lost', async () => {
  const roomy = 'memory:\n  memory_char_limit: 500000\n'
  const home = await sharedHome({ 'skills/busy/SKILL.md': skillText('busy') }, roomy)
  const facts = (who, length) => Array.from({ length }, (_, at) => `${who} ${at}`)
  const [byAgent, byCommand] = [facts('Agent', 30), facts('Command', 3)]

  async function agent() {
    for (const fact of byAgent) {
      expect(await asAgent(home, add(fact))).toMatchObject({ status: 'saved' })
      await countUse(home.profile, fact, [home.path('skills/busy')], true)
    }
  }
  const count = await hermes.writingDuring('memory', () =>
    Promise.all([agent(), ...byCommand.map((fact) => home.talaria('memory', 'add', fact))]),
  )

  const { entries, drift } = await hermes.memory()
  expect(entries.toSorted()).toEqual([...byAgent, ...byCommand, ...facts('Hermes', count)].toSorted())
  expect((await memoryOf(home)).entries).toEqual(entries)
  expect(drift).toBe(false)
  const meanwhile = entries.slice(entries.indexOf(byAgent[0]), entries.indexOf(byAgent.at(-1)))
  expect(meanwhile.filter((entry) => entry.startsWith('Hermes')).length).toBeGreaterThan(5)

  const uses = count + byAgent.length
  expect((await hermes.call('tools.skill_usage:load_usage')).busy).toMatchObject({
    use_count: uses,
    view_count: uses,
  })
})
