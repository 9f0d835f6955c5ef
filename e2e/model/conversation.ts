// The one conversation that both the built-in model and llama-server are put through. No reply is scripted.
import { createHost } from '#core/home/host.ts'
import { profileAt } from '#core/home/profile-folder.ts'
import { appendMessage, listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { NO_TOKENS } from '#shared/chat.ts'
import { skillText } from '#testing/scratch.ts'
import { expect } from '../support/app.ts'

export const SETTINGS =
  'memory: {write_approval: true, nudge_interval: 0}\nskills: {auto_load: [notes], creation_nudge_interval: 0}\n'
export const FILES = { 'skills/notes/SKILL.md': skillText('notes', 'Answer in one short sentence.') }
const TAUGHT = ['I like tea.', 'I live in Lyon.', 'I use pnpm.', 'I have a cat.']

export function conversationIn(home, { page, say }) {
  const profile = profileAt(createHost({ env: home.env, userHome: home.userHome }), 'default')
  const sessionId = async () => (await listSessions(profile))[0].id
  const replies = async () =>
    (await listMessages(profile, await sessionId())).filter(
      ({ role, model }) => role === 'assistant' && model,
    )

  return {
    replies,

    /** Resolves to the different texts that the reply showed while it was being written. */
    async streamed(text) {
      await page.evaluate(() => {
        globalThis.shown = new Set()
        const note = () =>
          globalThis.shown.add(document.querySelector('[data-kind=tail] .markdown')?.textContent)
        new MutationObserver(note).observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
        })
      })
      await say(text)
      return page.evaluate(() => [...globalThis.shown].filter(Boolean))
    },

    /** A model this small calls a tool only by imitation, so its history is given some examples. */
    async showExamples() {
      const id = await sessionId()
      const reply = { role: 'assistant', model: '', usage: NO_TOKENS, text: '', calls: [], stop: 'done' }
      for (const [index, content] of TAUGHT.entries()) {
        const call = {
          id: `example_${index}`,
          name: 'memory',
          input: { target: 'user', action: 'add', content },
        }
        for (const message of [
          { role: 'user', text: `Remember: ${content}` },
          { ...reply, calls: [call], stop: 'tools' },
          {
            role: 'tool',
            callId: call.id,
            name: 'memory',
            output: '{"success":true}',
            isError: false,
            durationMs: 0,
          },
          { ...reply, text: 'Saved.' },
        ])
          await appendMessage(profile, id, message, Date.now())
      }
    },

    /** Changes memory and the pinned skill on disk, with a turn after each. */
    async changeTheDisk() {
      expect((await home.cli(['memory', 'add', 'The office is in Lyon.'])).code).toBe(0)
      await say('Name a colour.')
      home.write({ 'skills/notes/SKILL.md': skillText('notes', 'Answer in two short sentences.') })
      await say('Name an animal.')
    },
  }
}

/** For each request after the first, the share of the one before that was not evaluated again. */
export const reuse = (counts) =>
  counts.slice(1).map(({ cacheRead }, index) => Math.min(1, cacheRead / counts[index].input))
