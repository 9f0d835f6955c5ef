export const LANGUAGES = ['en', 'fr', 'ko'] as const
export type Language = (typeof LANGUAGES)[number]

/** Never translated, so that anyone can find their own. */
export const OWN_NAMES: Record<Language, string> = { en: 'English', fr: 'Français', ko: '한국어' }

/** The first of the user's languages, given as tags such as "fr-CA", that there is a catalogue for. */
export function firstSpoken(tags: string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((code) => code === tag.toLowerCase().split(/[-_.]/)[0]))
  return spoken.find(Boolean) ?? 'en'
}
