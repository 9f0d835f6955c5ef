// The bot's own words, in a sender's language. They are always plain text, whatever they quote.
import type { Part } from '#core/channels/telegram-schema.ts'
import { createTranslator } from '#shared/i18n.ts'
import type { Language } from '#shared/languages.ts'
import type { Phrase, Problem } from '#shared/problem.ts'
import { joined, plain, type Run } from './markdown.ts'
import { toMessages } from './split.ts'

async function createVoice(language: Language) {
  const { i18n, say, sayFix, speak } = createTranslator()
  await speak(language)
  const tell = (text: Phrase | Problem) => ('fix' in text ? `${say(text)} ${sayFix(text)}`.trim() : say(text))
  return {
    t: i18n.t,
    tell,
    /** One paragraph for each. */
    reply: (...texts: (Phrase | Problem)[]): Part[] => paragraphs(texts.map((text) => [plain(tell(text))])),
  }
}

export type Voice = Awaited<ReturnType<typeof createVoice>>

export const paragraphs = (groups: Run[][]) => toMessages(joined(groups, '\n\n'))

const VOICES = { en: await createVoice('en'), fr: await createVoice('fr'), ko: await createVoice('ko') }

export const voiceFor = (language: Language): Voice => VOICES[language]
