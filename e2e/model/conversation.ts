// The one conversation that both the built-in model and llama-server are put through. No reply is scripted, and
// the history holds no example of a call.
import { profileAt } from '#core/config/profile-folder.ts'
import { createHost } from '#core/create-host.ts'
import { listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { skillText } from '#testing/scratch.ts'
import { expect } from '../support/app.ts'

export const SETTINGS =
  'memory: {write_approval: true, nudge_interval: 0}\nskills: {creation_nudge_interval: 0}\n'

/** Resolves to the token counts of each session's replies. */
export async function rememberAndRecall(home, { page, say, button }) {
  const profile = profileAt(createHost({ env: home.env, userHome: home.userHome }), 'default')
  async function latestReplies() {
    const [{ id }] = await listSessions(profile)
    return (await listMessages(profile, id)).filter(({ role }) => role === 'assistant')
  }
  const memory = () =>
    ['MEMORY.md', 'USER.md']
      .map((name) => (home.has(`memories/${name}`) ? home.read(`memories/${name}`) : ''))
      .join('')

  await say('Please remember that my cat is called Miso.')
  const saving = await latestReplies()
  expect(saving[0].calls[0].name).toBe('memory')
  expect([home.list('pending/memory').length > 0, memory()]).toEqual([true, ''])
  await button('Approve').first().click()
  await expect.poll(memory).toContain('Miso')

  await page
    .getByRole('button', { name: /^New chat/ })
    .first()
    .click()
  await noteWhatIsShown(page)
  await say('What is my cat called?')
  expect((await latestReplies()).at(-1).text).toContain('Miso')
  expect(await page.evaluate(() => [...globalThis.shown].filter(Boolean).length)).toBeGreaterThan(2)

  // Neither change may move the frozen prefix.
  expect((await home.cli(['memory', 'add', 'The office is in Lyon.'])).code).toBe(0)
  home.write({ 'skills/notes/SKILL.md': skillText('notes') })
  await say('Spell its name.')
  return [saving, await latestReplies()].map((replies) => replies.map(({ usage }) => usage))
}

/** Collects the different texts that a reply shows while it is being written. */
const noteWhatIsShown = (page) =>
  page.evaluate(() => {
    globalThis.shown = new Set()
    const note = () => globalThis.shown.add(document.querySelector('[data-kind=tail] .markdown')?.textContent)
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true })
  })

/** For each request after a session's first, the share of the one before that was not evaluated again. */
export const reuse = (sessions) =>
  sessions.flatMap((counts) =>
    counts.slice(1).map(({ cacheRead }, index) => Math.min(1, cacheRead / counts[index].input)),
  )

export const describeCounts = (sessions) =>
  sessions.map((counts) => counts.map(({ cacheRead, input }) => `${cacheRead}/${input}`).join(' ')).join('; ')
