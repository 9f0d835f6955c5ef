// Which skills the curator may touch, and how old each is. It changes nothing.
import type { Profile, Settings } from '#core/config'
import { latest, parseTime } from '#core/platform'
import type { Ageing, CuratorRules, CuratorStatus, IdlePin } from '#shared/curator'
import { DAY_MS } from '#shared/lib'
import { phrase, type PhraseCode } from '#shared/problems'
import { loadCatalog, resolveAll, type Skill } from '../catalog.ts'
import { isNamedIn } from '../filters.ts'
import { recognize } from '../identity/recognize.ts'
import { usageOf } from '../identity/records.ts'
import { bundledNames, hubNames, scheduledNames } from '../origin.ts'
import { isLinked } from '../targets.ts'
import { readLedger, type LedgerEntry } from '../usage/ledger.ts'
import { readUsage, type UsageRecord } from '../usage-records.ts'
import { curatorRules } from './rules.ts'

export interface Survey extends Pick<CuratorStatus, 'rules' | 'exempt' | 'idlePins'> {
  ageing: (Ageing & { dir: string; hasClock: boolean })[]
}

export const isHandedOver = (record: UsageRecord) =>
  record.created_by === 'agent' || record.agent_created === true

export const lastActivity = (record: UsageRecord) =>
  latest(...[record.last_used_at, record.last_viewed_at, record.last_patched_at].map(parseTime))

/** It throws if any file that could protect a skill cannot be read. `spared` is when the user last kept each, by name. */
export async function surveyAgeing(
  profile: Profile,
  settings: Settings,
  spared: Map<unknown, number>,
): Promise<Survey> {
  const now = profile.host.now()
  const rules = curatorRules(settings)
  const catalog = await loadCatalog(profile, settings)
  const [{ skills }, usage, ledger, bundled, hub, scheduled] = await Promise.all([
    recognize(profile, catalog),
    readUsage(profile),
    readLedger(profile),
    bundledNames(profile),
    hubNames(profile),
    scheduledNames(profile),
  ])
  const pinned = resolveAll(catalog, settings.config.skills.auto_load)
  const names = Map.groupBy(
    catalog.skills.filter(({ source }) => source === 'profile'),
    ({ name }) => name,
  )

  async function exemption(skill: Skill, record: UsageRecord) {
    const reasons = [
      ['exemptElsewhere', skill.source !== 'profile'],
      ['exemptProtected', Boolean(record.pinned)],
      ['exemptInstalled', record.created_by === 'installed' || isNamedIn(hub, skill)],
      ['exemptBundled', bundled.has(skill.name) && !rules.pruneBundled],
      ['exemptYours', !bundled.has(skill.name) && !isHandedOver(record)],
      ['exemptScheduled', isNamedIn(scheduled, skill) || scheduled.includes(skill.dir.replace(/^\//, ''))],
      ['exemptPinned', pinned.some(({ dir }) => dir === skill.dir)],
      // Hermes records use by name, so it cannot tell two skills of one name apart.
      ['exemptSharedName', names.get(skill.name)?.length !== 1],
    ] satisfies [PhraseCode, boolean][]
    return (
      reasons.find(([, holds]) => holds)?.[0] ??
      ((await isLinked(profile, skill)) ? 'exemptElsewhere' : undefined)
    )
  }

  const result: Survey = { rules, ageing: [], exempt: [], idlePins: [] }
  for (const skill of skills) {
    const { name, ref, dir } = skill
    const record = usageOf(usage, skill)
    const reason = await exemption(skill, record)
    if (reason) {
      result.exempt.push({ name: ref, reason: phrase(reason) })
      continue
    }
    const anchor =
      lastActivity(record) ?? latest(parseTime(record.created_at), parseTime(record.first_seen_at))
    const lastActiveAt =
      latest(anchor, ledger.get(skill.identity.id)?.usedAt, spared.get(skill.folder), spared.get(ref)) ?? now
    const state = record.state === 'stale' || record.state === 'archived' ? record.state : 'active'
    result.ageing.push({
      name,
      ref,
      dir,
      state,
      hasClock: anchor !== undefined,
      ...ageOf(lastActiveAt, rules, now),
    })
  }
  result.ageing.sort((a, b) => a.archiveAt - b.archiveAt)
  result.idlePins = pinned.flatMap(
    (skill) => idlePin(skill, usageOf(usage, skill), ledger.get(skill.identity.id), rules, now) ?? [],
  )
  return result
}

function ageOf(lastActiveAt: number, { staleDays, archiveDays }: CuratorRules, now: number) {
  const [staleAt, archiveAt] = [lastActiveAt + staleDays * DAY_MS, lastActiveAt + archiveDays * DAY_MS]
  const due = now >= archiveAt ? 'archived' : now >= staleAt ? 'stale' : 'active'
  return { lastActiveAt, staleAt, archiveAt, due } as const
}

/** Pinning updates `last_used_at` in both programs, so only Hermes's views and patches count as real use. */
export function idlePin(
  { name, ref, blocked }: Skill,
  record: UsageRecord,
  entry: LedgerEntry | undefined,
  { staleDays }: CuratorRules,
  now: number,
): IdlePin | undefined {
  if (blocked || !entry?.unusedSince) return undefined
  const idleSince =
    latest(
      entry.usedAt ?? entry.unusedSince,
      parseTime(record.last_viewed_at),
      parseTime(record.last_patched_at),
    ) ?? now
  if (now - idleSince < staleDays * DAY_MS) return undefined
  return { name, ref, idleSince, sessions: entry.sessions, tokens: entry.tokens }
}
