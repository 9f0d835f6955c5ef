import { expect, test } from 'vitest'
import { skillsOf } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { skillText } from '#testing/scratch.ts'

test.each([
  ['description: Triage #urgent mail\n---', 'Triage #urgent mail', ['descriptionHasHash']],
  ['description: Triage mail # a remark\n---', 'Triage mail', []],
  ['description: Triage mail\n ---', 'Triage mail', ['fenceIndented']],
  ['description: |\n  Triage\n  ---\n  mail\n---', 'Triage --- mail', []],
])('%j reads as it was meant', async (header, description, codes) => {
  const home = await chatHome({
    'skills/mail/SKILL.md': `---\nname: mail\n${header}\nSteps.\n\n---\n\nMore.\n`,
  })
  const {
    skills: [skill],
    problems,
  } = await skillsOf(home)
  expect([
    skill.description,
    [...problems, ...(skill.warnings ?? [])].map(({ code }) => code).slice(0, 1),
  ]).toEqual([description, codes])
})

test('the index spends its room on what tells a skill apart', async () => {
  const description =
    'Use this skill when the user wants to reconcile invoices against a ledger, or to chase late ones.'
  const home = await chatHome({ 'skills/books/SKILL.md': skillText('books', 'Steps.', description) })
  expect((await home.say('Hi')).session.prefix.system).toMatch(/books: reconcile invoices against a ledger/i)
})
