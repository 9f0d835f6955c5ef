// Diagnoses why a skill did not load.
import { ignoresRules } from '#core/agent'
import { defaultFolder, type Profile, type Settings } from '#core/config'
import { fixFor, keyOf, pinFault } from '#core/features/skill-library'
import {
  rulesOf,
  BLOCKERS,
  listArchived,
  loadCatalog,
  loadSkill,
  namedSkill,
  resolveAll,
  skillBlock,
  vagueness,
  type Catalog,
  type Skill,
} from '#core/skills'
import { sectionText, type Session } from '#shared/chat'
import { attempt, logged, phrase, type Phrase, type Problem } from '#shared/problems'
import type { SkillCheck, SkillFix } from '#shared/skills'
import { sessionToExamine } from './session.ts'

export interface SkillQuestion {
  name: string
  /** The default is the latest session. */
  sessionId?: string
  /** Used unless `sessionId` names a session, whose own folder wins. */
  cwd?: string
}

const answer = (id: SkillCheck['id'], fault: Phrase | false | undefined, fix?: SkillFix): SkillCheck =>
  fault ? { id, ok: false, finding: fault, fix } : { id, ok: true, finding: phrase('whyNo') }

export async function diagnoseSkill(
  profile: Profile,
  settings: Settings,
  question: SkillQuestion,
): Promise<SkillCheck[]> {
  const { name } = question
  const examined = await sessionToExamine(profile, question.sessionId)
  const session = examined.ok ? examined.value : undefined
  const cwd = (question.sessionId && session?.cwd) || question.cwd || defaultFolder(profile, settings)
  const catalog = await loadCatalog(profile, settings, cwd)
  if (settings.broken) return [answer('name', phrase('whyBecause', { cause: settings.broken }))]

  const found = await attempt(() => namedSkill(catalog, name))
  if (!found.ok) return [await unknownName(profile, settings, catalog, name, found.problem)]
  const skill = found.value
  const isPinned = resolveAll(catalog, settings.config.skills.auto_load).includes(skill)
  const ref = { key: keyOf(skill), ref: skill.ref }
  // A bare name resolves to the skill that shadows others, and the user may mean a shadowed one.
  const hidden = catalog.skills.find(({ shadowedBy }) => shadowedBy === skill.path)
  const tools = (await loadSkill(skill, settings).catch(logged('reading a skill')))?.lackingTools?.join(', ')
  const blockers = {
    ...skill.blockers,
    tools: skill.blockers.tools ?? (tools ? phrase('skillNamesTools', { tools }) : undefined),
    shadow: hidden ? phrase('whyHides', { path: hidden.path, winner: skill.path }) : skill.blockers.shadow,
  }
  const badRules = (await rulesOf(skill))?.problem
  const ignoring = ignoresRules(settings)
    ? phrase('whyRulesVariable')
    : session?.ignoreRules && phrase('whyRulesSession', { name: session.title || session.id })

  return [
    { id: 'name', ok: true, finding: phrase('whyFound', { path: skill.path }) },
    ...BLOCKERS.filter(
      (blocker) => skill.source === 'project' || (blocker !== 'trust' && blocker !== 'scan'),
    ).map((blocker) =>
      answer(blocker, blockers[blocker], blockers[blocker] && fixFor(catalog, skill, blockers[blocker])),
    ),
    answer('index', !isPinned && skill.unlisted, { action: 'pin', ...ref }),
    answer('description', !isPinned && vagueness(skill.name, skill.description), { action: 'edit', ...ref }),
    badRules
      ? answer('rules', phrase('whyBecause', { cause: badRules }), { action: 'edit', ...ref })
      : answer('rules', isPinned && ignoring, { action: 'newSession' }),
    examined.ok
      ? await inSession(settings, skill, isPinned, session)
      : { id: 'session', ok: true, finding: phrase('doctorUnchecked', { cause: examined.problem }) },
  ]
}

async function unknownName(
  profile: Profile,
  settings: Settings,
  catalog: Catalog,
  name: string,
  cause: Problem,
): Promise<SkillCheck> {
  // A skill with an unreadable SKILL.md is not in the catalog, so it is matched by its folder.
  const unread = catalog.problems.find(({ path }) => path?.split(/[\\/]/).slice(-2).includes(name))
  if (unread) return answer('name', phrase('whyBecause', { cause: unread }))
  const { problem, fix } = pinFault(catalog, await listArchived(profile), name, cause)
  const isMistyped = fix?.action === 'repin' && !settings.config.skills.auto_load.includes(name)
  return answer(
    'name',
    phrase('whyBecause', { cause: problem }),
    isMistyped ? { action: 'ask', ref: fix.to } : fix,
  )
}

async function inSession(
  settings: Settings,
  skill: Skill,
  isPinned: boolean,
  session?: Session,
): Promise<SkillCheck> {
  const fine = (finding: Phrase, fix?: SkillFix): SkillCheck => ({ id: 'session', ok: true, finding, fix })
  const stale = (finding: Phrase) => answer('session', finding, { action: 'newSession' })
  if (!session) return fine(phrase('doctorNoSession'))
  if (skill.blocked || (isPinned && session.ignoreRules)) return fine(phrase('whyNo'))
  const { prefix } = session
  const name = session.title || session.id

  const whole = prefix.sections.find(({ source }) => source === skill.path)
  if (whole) {
    const isCurrent = sectionText(prefix, whole) === skillBlock(await loadSkill(skill, settings))
    return isCurrent ? fine(phrase('whyLoaded', { name })) : stale(phrase('whyOldText', { name }))
  }
  if (isPinned) return stale(phrase('whyOlderThanPin', { name }))
  const section = prefix.sections.find(({ kind }) => kind === 'index')
  const index = section ? sectionText(prefix, section) : ''
  const pin: SkillFix = { action: 'pin', key: keyOf(skill), ref: skill.ref }
  if (index.includes(`- ${skill.ref}: `)) return fine(phrase('whyOnlyIndexed', { name }), pin)
  if (index && !index.includes('\n    - ')) return answer('session', phrase('whyIndexCut', { name }), pin)
  return skill.indexed ? stale(phrase('whyOlderThanSkill', { name })) : fine(phrase('whyNo'))
}
