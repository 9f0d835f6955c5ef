import { fold, truncate } from '#shared/lib'
import { phrase, type Phrase } from '#shared/problems'
import { INDEX_DESCRIPTION } from './validate.ts'

/** Words that say nothing about when to use a skill. */
const EMPTY_WORDS = new Set(
  `a an the and or of to for with in on is it this that my your you some any all about when whenever if use used
   using should be can must will user users asks ask wants want needs need skill skills help helps helper helpful
   useful tool tools utility utilities thing things stuff task tasks various general misc other common work works
   do does handle handles assistant agent todo tbd description
   un une le la les des de du et pour avec cette ce aide outil outils divers diverses choses taches competence utile
   스킬 도구 도우미 유용한 여러 가지 작업 기타 도움`.split(/\s+/),
)

/** A word in a script without spaces counts by its length. */
function tellingWords(text: string): number {
  const words = fold(text).match(/[\p{L}\p{N}]+/gu) ?? []
  return words
    .filter((word) => !EMPTY_WORDS.has(word))
    .reduce((sum, word) => sum + (/[\u3040-\u9fff\u0e00-\u0e7f]/.test(word) ? word.length / 2 : 1), 0)
}

/** Why a model could hardly choose a skill by its line in the index, if there is a reason. */
export function vagueness(name: string, description: string): Phrase | undefined {
  const shown = truncate(description, INDEX_DESCRIPTION, '...')
  const plain = (text: string) => fold(text).replace(/[^\p{L}\p{N}]+/gu, '')
  if (!description) return phrase('vagueMissing')
  if (tellingWords(description) < 2 || plain(description) === plain(name))
    return phrase('vagueWords', { text: shown })
  return shown !== description && tellingWords(shown.replace(/\S*$/, '')) < 2
    ? phrase('vagueCut', { text: shown })
    : undefined
}
