import { discardingUnsent, forgetThreads, threadKey } from '#renderer/features/sessions'
import { byName, call, reloadAll, useApp } from '#renderer/lib'
import type { EraseReport, Holder } from '#shared/erase'
import { phrase } from '#shared/problems'
import { eraseFromDrafts, profilesWithDraftsOf } from './drafts.ts'

/** Adds the drafts to the core's report, which sees only their files and cannot erase from them. */
export function withDrafts(report: EraseReport, profile: string, text: string): EraseReport {
  const isDrafts = ({ what }: Holder) => what.code === 'inDrafts'
  const profiles = profilesWithDraftsOf(text)
  const others = profiles.filter((name) => name !== profile)
  const files = report.remaining.filter(isDrafts)
  const isOwn = profiles.includes(profile) || (files.length > 0 && others.length === 0)
  const paths = files.length > 0 ? files.map(({ path }) => path) : ['']
  return {
    ...report,
    erasable: [
      ...report.erasable,
      ...(isOwn ? paths.map((path) => ({ what: phrase('inDrafts'), path })) : []),
    ],
    remaining: [
      ...report.remaining.filter((holder) => !isDrafts(holder)),
      ...others.flatMap((name) => paths.map((path) => ({ what: phrase('inOtherDrafts', { name }), path }))),
    ],
  }
}

/** Resolves to the places where a new search still finds the text. */
export async function erase(profile: string, text: string, sessionIds: string[]): Promise<Holder[]> {
  const keys = sessionIds.map((id) => threadKey(profile, id))
  await discardingUnsent(keys, () => call('memory.erase', { profile, text, sessionIds }))
  await eraseFromDrafts(profile, text)

  await reloadAll()
  forgetThreads(profile)
  useApp.setState(({ sessions, erasures }) => ({
    sessions: sessionIds.includes(sessions[profile] ?? '')
      ? byName(sessions, { [profile]: undefined })
      : sessions,
    erasures: erasures + 1,
  }))
  const left = withDrafts(await call('memory.findText', { profile, text }), profile, text)
  return [...left.erasable, ...left.remaining]
}
