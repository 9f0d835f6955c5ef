import { call, reload, useRemote } from '#renderer/lib'
import type { Problem } from '#shared/problems'

/** The skills chosen for the new chat. Empty for an existing session, whose skills are already in its prefix. */
export function useChosenSkills(profile: string, sessionId?: string): { ref: string; problem?: Problem }[] {
  return useRemote('session.draft', sessionId ? undefined : { profile }).value?.chosen ?? []
}

/** Resolves once the draft shows them, so that the next change starts from this one. */
export async function chooseSkills(profile: string, refs: string[]): Promise<void> {
  await call('skills.choose', { profile, refs })
  await reload('session.draft', { profile })
}
