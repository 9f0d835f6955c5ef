import { AxeBuilder } from '@axe-core/playwright'
import { openAiChunk } from '#testing/model-server.ts'

/** A reply that stays open after its text, until `end`. */
export function heldReply(text) {
  const { promise, resolve } = Promise.withResolvers<void>()
  return { text, hold: promise, end: () => resolve() }
}

/** A reply whose every chunk the test sends. */
export function drivenReply() {
  const opened = Promise.withResolvers<{ write(chunk: string): void }>()
  const ended = Promise.withResolvers<void>()
  return {
    async raw(response) {
      opened.resolve(response)
      await ended.promise
      response.write(`${openAiChunk({}, 'stop')}data: [DONE]\n\n`)
    },
    write: async (content) => (await opened.promise).write(openAiChunk({ content })),
    end: () => ended.resolve(),
  }
}

export function chatOf(page) {
  const box = page.getByRole('textbox', { name: 'Message' })
  return {
    box,
    conversation: page.getByRole('region', { name: 'Conversation' }),
    enter: async (text) => {
      await box.fill(text)
      await box.press('Enter')
    },
  }
}

export async function seriousInChat(page) {
  const found: string[] = []
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('main').analyze()
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical') found.push(`${colorScheme} ${id}: ${nodes[0]?.html}`)
  }
  return found
}
