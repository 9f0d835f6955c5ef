import { join } from 'node:path'
import { skillsDir, type Profile } from '#core/config'
import { readBytes } from '#core/platform'
import { decodeText, isRecord, LIMITS, parseJson } from '#shared/lib'
import { failure } from '#shared/problems'

/** Untyped, since any program may have written it and fields that we do not know must survive. */
export type UsageRecord = Record<string, unknown>
/** By a skill's canonical name. */
export type Usage = Map<string, unknown>

export const usagePath = (profile: Profile) => join(skillsDir(profile), '.usage.json')
export const readUsageBytes = (profile: Profile) => readBytes(usagePath(profile), LIMITS.bookkeepingBytes)

/** Undefined if the file is corrupt. An empty file counts as corrupt, since writers replace it whole. */
export function parseUsage(bytes: Uint8Array | null): Usage | undefined {
  const json = bytes ? parseJson(decodeText(bytes)?.text ?? '') : {}
  return isRecord(json) ? new Map(Object.entries(json)) : undefined
}

export async function readUsage(profile: Profile): Promise<Usage> {
  const usage = parseUsage(await readUsageBytes(profile))
  if (!usage) throw failure('usageCorrupt', { path: usagePath(profile) })
  return usage
}

export function recordIn(usage: Usage, name: string): UsageRecord {
  const record = usage.get(name)
  return isRecord(record) ? record : {}
}

export const countIn = (record: UsageRecord, field: string) => Math.trunc(Number(record[field])) || 0
