import { useMemo } from 'react'
import { showSession, useIsDrawn, useRemote } from '#renderer/lib'
import type { SessionSummary } from '#shared/chat'
import { showOfHermes } from './store.ts'

export interface ListedSession extends SessionSummary {
  /** Hermes's are only read, and open in Search. */
  isTheirs?: boolean
}

/** Talaria's sessions and Hermes's latest, newest first. `rest` tells of Hermes's that are left out. */
export function useListedSessions(profile: string) {
  const { value: own, problem } = useRemote('sessions.list', { profile })
  const hermes = useRemote('sessions.hermes', useIsDrawn() ? { profile } : undefined).value
  const sessions = useMemo((): ListedSession[] => {
    const theirs = (hermes?.latest ?? [])
      .filter(({ id }) => !own?.some((session) => session.id === id))
      .map((session) => ({ ...session, isTheirs: true }))
    return [...(own ?? []), ...theirs].toSorted((a, b) => b.updatedAt - a.updatedAt)
  }, [own, hermes])
  const rest = hermes?.next ? { id: hermes.next, count: hermes.total - hermes.latest.length } : undefined
  return { sessions, rest, isLoaded: own !== undefined, problem }
}

export const showListed = (profile: string, { id, isTheirs }: ListedSession) =>
  isTheirs ? showOfHermes(profile, id) : showSession(profile, id)
