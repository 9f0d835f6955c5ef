// Finds what has changed on disk since a session's prefix was frozen.
import { loadSettings, type Profile } from '#core/config'
import { MEMORY_HEADER_LINES } from '#core/prompt'
import { unifiedDiff, type FileDiff } from '#shared/changes'
import {
  sectionText,
  type Prefix,
  type PrefixSection,
  type Session,
  type StoredMessage,
  type Told,
} from '#shared/chat'
import { attempt, Failure } from '#shared/problems'
import type { SkillRules } from '#shared/rules'
import { draftPrefix } from './open-session.ts'

export interface Drift {
  /** Names the section across prefixes. */
  key: string
  diff: FileDiff
  /** The section as a new session would get it, or null if it is gone. */
  text: string | null
  rules?: SkillRules
}

/** A skill is the same skill whether it was pinned or asked for. */
const keyOf = ({ kind, source, name }: PrefixSection) =>
  kind === 'instructions' ? name : ['pinned', 'preloaded', 'context'].includes(kind) ? (source ?? kind) : kind

type Sections = Map<string, PrefixSection & { text: string }>

/** Guidance is Talaria's own, and not on disk. */
function sectionsOf(prefix: Prefix): Sections {
  const fromDisk = prefix.sections.filter(({ kind }) => kind !== 'guidance')
  return new Map(
    fromDisk.map((section) => [keyOf(section), { ...section, text: sectionText(prefix, section) }]),
  )
}

/** A skill or a context file that has only moved, as with a renamed profile, keeps the key that it had. */
function withOldKeys(fresh: Sections, frozen: Sections): Sections {
  const left = [...frozen].filter(([key]) => !fresh.has(key))
  return new Map(
    [...fresh].map(([key, section]) => {
      const moved = frozen.has(key)
        ? undefined
        : left.find(([, { kind, name }]) => kind === section.kind && name === section.name)
      return [moved?.[0] ?? key, section]
    }),
  )
}

/** The sections whose text on disk differs from what this session has in its prefix or in an update. */
export async function findDrift(
  profile: Profile,
  session: Session,
  history: readonly StoredMessage[],
  ignoreUserConfig?: boolean,
): Promise<Drift[]> {
  const settings = await loadSettings(profile, { source: session.source, ignoreUserConfig })
  // With the default settings in use, every pin would seem to be gone.
  if (settings.broken) throw new Failure(settings.broken)
  const { ignoreRules, cwd, skills } = session
  const withSkills = await attempt(() => draftPrefix(profile, settings, { ignoreRules, cwd, skills }))
  const draft = withSkills.ok ? withSkills.value : await draftPrefix(profile, settings, { ignoreRules, cwd })
  const frozen = sectionsOf(session.prefix)
  const fresh = withOldKeys(sectionsOf(draft.prefix), frozen)
  const told = new Map(
    history.flatMap((message) =>
      message.role === 'note' && message.kind === 'update' ? Object.entries(message.told) : [],
    ),
  )

  return [...new Set([...frozen.keys(), ...fresh.keys(), ...told.keys()])].flatMap((key): Drift[] => {
    const section = fresh.get(key) ?? frozen.get(key)
    const known = (told.get(key) ?? frozen.get(key))?.text ?? null
    const text = fresh.get(key)?.text ?? null
    const isMemory = key === 'memory' || key === 'user'
    // A memory block's heading holds its usage gauge, which does not count as a change.
    const shown = (block: string | null) =>
      isMemory ? (block?.split('\n').slice(MEMORY_HEADER_LINES).join('\n') ?? '') : block && `${block}\n`
    if (shown(known) === shown(text)) return []
    const had = (told.get(key) ?? frozen.get(key))?.rules
    const rules = fresh.get(key)?.rules ?? (had && { ...had, rules: [], problem: undefined })
    const label = key === 'identity' ? 'SOUL.md' : (section?.name ?? key)
    return [
      {
        key,
        text,
        rules,
        diff: {
          kind: isMemory ? 'memory' : 'text',
          label,
          path: section?.source ?? key,
          before: shown(known),
          after: shown(text),
        },
      },
    ]
  })
}

/** Describes a change for the model. The index can be long, so only its diff is given. */
export function tell({ key, diff, text, rules }: Drift): Told {
  const name = key === 'index' ? 'The skill index' : diff.label
  if (text === null) return { text, rules, isDiff: false, words: `${name} no longer applies.` }
  const isDiff = key === 'index' && diff.before !== null
  return {
    text,
    rules,
    isDiff,
    words: isDiff ? `${name} has changed:\n${unifiedDiff(diff)}` : `${name} now reads:\n${text}`,
  }
}
