// The bot's own words, in a sender's language. They are always plain text, whatever they quote.
import * as french from '#shared/locales/fr/index.ts'
import * as korean from '#shared/locales/ko/index.ts'
import type { Part } from '#core/features/telegram'
import { createTranslator, type Language } from '#shared/i18n'
import type { Phrase, Problem } from '#shared/problems'
import { joined, plain, type Run } from './markdown.ts'
import { toMessages } from './split.ts'

function createVoice({ i18n, say, sayFix }: ReturnType<typeof createTranslator>) {
  const tell = (text: Phrase | Problem) => ('fix' in text ? `${say(text)} ${sayFix(text)}`.trim() : say(text))
  return {
    t: i18n.t,
    tell,
    reply: (...texts: (Phrase | Problem)[]): Part[] => paragraphs(texts.map((text) => [plain(tell(text))])),
  }
}

export type Voice = ReturnType<typeof createVoice>

export const paragraphs = (groups: Run[][]) => toMessages(joined(groups, '\n\n'))

const VOICES = {
  en: createVoice(createTranslator()),
  fr: createVoice(createTranslator({ language: 'fr', catalogue: french })),
  ko: createVoice(createTranslator({ language: 'ko', catalogue: korean })),
}

export const voiceFor = (language: Language): Voice => VOICES[language]
