import type { TFunction } from 'i18next'
import type { Recall } from './types.ts'

export function recallWords(t: TFunction, { notes, skills }: Recall): string {
  const parts = [
    ...(notes.length > 0 ? [t('noted.count', { count: notes.length })] : []),
    ...skills.map(({ text }) => t('noted.skill', { name: text })),
  ]
  return t('noted.recalled', { what: parts.join(', ') })
}
