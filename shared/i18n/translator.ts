import { createInstance } from 'i18next'
import { formatDollars } from '#shared/models'
import type { Params, Phrase, Problem } from '#shared/problems'
import { phrases } from '../locales/en/phrases.ts'
import { problems } from '../locales/en/problems.ts'
import { ui } from '../locales/en/ui.ts'
import type { Language } from './languages.ts'

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'ui'
    resources: { ui: typeof ui; core: Record<string, string> }
  }
}

type Catalogue = Record<'ui' | 'phrases' | 'problems', object>

const resourcesOf = (catalogue: Catalogue) => ({
  ui: catalogue.ui,
  core: { ...catalogue.phrases, ...catalogue.problems },
})

const OTHERS = { fr: () => import('../locales/fr/index.ts'), ko: () => import('../locales/ko/index.ts') }

/** Uses English until another language is passed in or loaded. */
export function createTranslator(own?: { language: Language; catalogue: Catalogue }) {
  const i18n = createInstance()
  void i18n.init({
    lng: own?.language ?? 'en',
    fallbackLng: 'en',
    defaultNS: 'ui',
    resources: {
      en: resourcesOf({ ui, phrases, problems }),
      ...(own && { [own.language]: resourcesOf(own.catalogue) }),
    },
    // Nothing here becomes HTML: React and the notifier escape for themselves.
    interpolation: { escapeValue: false },
    initAsync: false,
  })
  i18n.services.formatter?.add('dollars', (value, language) => formatDollars(Number(value), language))

  /** History may hold a code that this version does not have; its stored English then stands in. */
  function translate(key: string, params: Params, stored: string): string {
    if (!i18n.exists(key, { ns: 'core' })) return stored
    const replace = Object.fromEntries(
      Object.entries(params).map(([name, value]) => [name, typeof value === 'object' ? say(value) : value]),
    )
    return i18n.t(key, { ns: 'core', replace })
  }

  /** A phrase, or a problem's cause, in the user's language. */
  function say(text: Phrase | Problem): string {
    return translate('fix' in text ? `${text.code}.message` : text.code, text.params, text.message)
  }

  const sayFix = ({ code, params, fix }: Problem) => fix && translate(`${code}.fix`, params, fix)
  async function speak(language: Language): Promise<void> {
    if (language !== 'en' && !i18n.hasResourceBundle(language, 'ui')) {
      for (const [name, texts] of Object.entries(resourcesOf(await OTHERS[language]())))
        i18n.addResourceBundle(language, name, texts)
    }
    if (language !== i18n.language) await i18n.changeLanguage(language)
  }
  return { i18n, say, sayFix, speak }
}
