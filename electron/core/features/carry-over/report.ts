// What carries over from Hermes: each key that is set away from its default is either honoured or named.
import { isDeepStrictEqual } from 'node:util'
import { loadValidSettings, otherBackend, type Profile, type Settings } from '#core/config'
import { BUILT_IN_SCHEDULERS } from '#core/schedules'
import { searchServiceOf, whyNoSearch } from '#core/web'
import { isReadKey, type CarriedSection, type CarryOver } from '#shared/config'
import { EXTERNAL_PROVIDER_NAMES } from '#shared/external-memory'
import { isRecord, valueAt } from '#shared/lib'
import { phrase, type Phrase } from '#shared/problems'
import HERMES_DEFAULTS from './hermes-defaults.json' with { type: 'json' }

/** Hermes's own bookkeeping, its canned phrases, and Talaria's section. */
const NOT_SETTINGS =
  /^(_config_version|onboarding|known_\w+_toolsets|talaria|discord\.voice_fx\.ack_phrases)(\.|$)/

const ADVICE: [sections: string[], advice: Phrase][] = [
  [['browser', 'computer_use'], phrase('carryBrowser')],
  [
    ['tts', 'stt', 'voice', 'code_execution', 'image_gen', 'video_gen', 'x_search'],
    phrase('carryThroughMcp'),
  ],
  [['platform_toolsets', 'toolsets'], phrase('carryToolsets')],
  [['checkpoints'], phrase('carryCheckpoints')],
]

const isEmpty = (value: unknown) =>
  (value ?? '') === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0)

function defaultAt(path: string[]): unknown {
  const [section, platform] = path
  return section === 'platform_toolsets'
    ? [`hermes-${platform?.replaceAll('_', '-')}`]
    : valueAt(HERMES_DEFAULTS, path)
}

function changedKeys(value: unknown, path: string[]): string[][] {
  if (NOT_SETTINGS.test(path.join('.'))) return []
  if (isRecord(value))
    return Object.entries(value).flatMap(([name, inner]) => changedKeys(inner, [...path, name]))
  const usual = defaultAt(path)
  const isUsual =
    isEmpty(value) ||
    isDeepStrictEqual(value, usual) ||
    (typeof usual === 'string' && value === false && usual === 'off')
  return isUsual ? [] : [path]
}

/** Some keys are read, but only some of their values can be followed. */
function hasUnsupportedValue(key: string, settings: Settings): boolean {
  const { memory, cron } = settings.config
  if (key.startsWith('hooks.')) return key !== 'hooks.pre_tool_call'
  if (/^web\.(search_)?backend$/.test(key))
    return !searchServiceOf(settings) && whyNoSearch(settings).code === 'searchServiceUnknown'
  if (key === 'memory.provider') return !Object.hasOwn(EXTERNAL_PROVIDER_NAMES, memory.provider)
  if (key === 'cron.provider') return !BUILT_IN_SCHEDULERS.includes(cron.provider)
  return key === 'terminal.backend' && otherBackend(settings) !== undefined
}

export async function carryOver(profile: Profile): Promise<CarryOver> {
  const settings = await loadValidSettings(profile)
  const sections = [...Map.groupBy(changedKeys(settings.written, []), ([name = '']) => name)].map(
    ([name, paths]): CarriedSection => {
      const isHonoured = (path: string[]) => isReadKey(path) && !hasUnsupportedValue(path.join('.'), settings)
      const keys = (honoured: boolean) =>
        paths.filter((path) => isHonoured(path) === honoured).map((path) => path.join('.'))
      const unsupported = keys(false)
      const advice = unsupported.length > 0 ? ADVICE.find(([names]) => names.includes(name))?.[1] : undefined
      return { name, honoured: keys(true), unsupported, advice }
    },
  )
  return { isHermesHome: valueAt(settings.written, ['_config_version']) !== undefined, sections }
}
