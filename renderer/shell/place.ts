// Where the user is, which the main process keeps for the next window.
import { useEffect } from 'react'
import { jumpTo, useSearch } from '#renderer/features/search'
import { byName, call, firstFrame, SETTINGS_SECTIONS, useApp, useSettings } from '#renderer/lib'
import { report } from '#renderer/ui'
import type { WindowPlace } from '#shared/app'
import { ORIGINS } from '#shared/search'

export function returnTo(place: WindowPlace): void {
  const section = SETTINGS_SECTIONS.find((known) => known === place.section)
  const origin = ORIGINS.find((known) => known === place.origin)
  useApp.setState({ view: place.view, sessions: byName(place.sessions) })
  if (section) useSettings.setState({ section })
  jumpTo(origin, place.chosen)
}

/** A component of its own, so that a move in Search does not draw the whole window again. */
export function PlaceKeeper() {
  const view = useApp((app) => app.view)
  const sessions = useApp((app) => app.sessions)
  const section = useSettings((settings) => settings.section)
  const origin = useSearch((search) => search.origin)
  const chosen = useSearch((search) => search.chosen)
  useEffect(() => {
    const place = { view, sessions: { ...sessions }, section, origin, chosen }
    report(firstFrame.then(() => call('app.keepPlace', place)))
  }, [view, sessions, section, origin, chosen])
  return null
}
