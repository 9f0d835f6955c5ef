import { useEffect, useState } from 'react'
import { create } from 'zustand'
import { call, on, showSession, t, useApp, type Remote } from '#renderer/lib'
import { toast } from '#renderer/ui'
import type { Input } from '#shared/ipc'
import { attempt } from '#shared/problems'
import type { Found, Hit, Origin } from '#shared/search'

export const PAGE_SIZE = 50
const TYPING_MS = 120

interface SearchStore {
  text: string
  origin?: Origin
  limit: number
  /** The key of the hit in the preview. */
  chosen?: string
  /** The key of a hit that the list must reach, however far down it is. */
  sought?: string
  /** Goes up when the list is to scroll to the chosen hit. */
  jumps: number
  /** Goes up when the same search is to be run again. */
  round: number
}

export const useSearch = create<SearchStore>(() => ({ text: '', limit: PAGE_SIZE, jumps: 0, round: 0 }))

export const ask = (change: Partial<Pick<SearchStore, 'text' | 'origin'>>) =>
  useSearch.setState({ ...change, limit: PAGE_SIZE, chosen: undefined, sought: undefined })

/** Lists the recent conversations of an origin, with one of them chosen and in view. */
export const jumpTo = (origin: Origin | undefined, key: string | undefined) =>
  useSearch.setState(({ jumps }) => ({
    text: '',
    origin,
    limit: PAGE_SIZE,
    chosen: key,
    sought: key,
    jumps: jumps + 1,
  }))

export function showOfHermes(profile: string, id: string): void {
  useApp.setState({ profile, view: 'search' })
  jumpTo('hermes', `hermes/${id}`)
}

/** Each profile has a search of its own. */
const searches = new Map<string | undefined, Pick<SearchStore, 'text' | 'origin'>>()
useApp.subscribe(({ profile, erasures }, before) => {
  if (erasures !== before.erasures) searches.clear()
  if (profile === before.profile || !before.profile) return
  const { text, origin } = useSearch.getState()
  searches.set(before.profile, { text, origin })
  ask(searches.get(profile) ?? { text: '', origin: undefined })
})

export const searchAgain = () => useSearch.setState(({ round }) => ({ round: round + 1 }))

on('home.changed', ({ profile, areas }) => {
  if (areas.includes('sessions') && profile === (useApp.getState().profile ?? profile)) searchAgain()
})
// Hermes's file is not watched, and the user may have been there meanwhile.
window.addEventListener('focus', searchAgain)

export const keyOf = ({ conversation: { origin, id } }: Hit) => `${origin}/${id}`

/** A conversation of Hermes's is copied into a new session first. */
export async function openHit(
  profile: string,
  { conversation: { origin, id }, messageId, callId }: Hit,
): Promise<void> {
  if (origin === 'talaria') showSession(profile, id, callId ?? messageId)
  else showSession(profile, await call('search.continue', { profile, sessionId: id }))
}

/** Keeps the last results until the next arrive. They are not cached, since they may hold text that is later erased. */
export function useFound(profile: string) {
  const { text, origin, limit, sought, jumps, round: dueRound } = useSearch()
  const [answer, setAnswer] = useState<Remote<Found> & { text: string; asked: string; listKey: string }>()
  // Waits for the current search before starting the next, since a running turn would restart it constantly.
  const [round, setRound] = useState(dueRound)
  const listKey = JSON.stringify([text, origin, jumps])
  const asked = JSON.stringify([listKey, limit, round])
  const busy = answer?.asked !== asked
  if (!busy && round !== dueRound) setRound(dueRound)

  useEffect(() => {
    let wanted = true
    async function find() {
      const result = await attempt(() => call('search.find', { profile, text, origin, limit, sought }))
      if (!wanted) return
      if (!result.ok) setAnswer({ problem: result.problem, text, asked, listKey })
      else if (result.value) setAnswer({ value: result.value, text, asked, listKey })
    }
    const timer = setTimeout(() => void find(), text ? TYPING_MS : 0)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [profile, text, origin, limit, sought, asked, listKey])

  return { answer, busy }
}

export async function exportSession(input: Input<'sessions.export'>): Promise<void> {
  const name = await call('sessions.export', input)
  if (name) toast(t('sessions.exported', { name }))
}
