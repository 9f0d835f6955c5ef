import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { showVersion, useThread, type Place } from '#renderer/features/sessions'
import { t } from '#renderer/lib'
import { IconButton, report } from '#renderer/ui'
import type { Item } from './items.ts'

interface Step {
  version: number
  of: 'message' | 'answer'
  back: boolean
}

/** The latest step replaces the rows, so the new control takes over the view and the focus. */
const awaiting: { view?: Step; focus?: Step } = {}

function take(place: Place, step: Step): Promise<void> {
  awaiting.view = awaiting.focus = step
  return showVersion(place, step.version)
}

/** Where the control is that the user has just stepped to, or -1. */
export function indexOfStep(items: Item[]): number {
  const { view: step } = awaiting
  awaiting.view = undefined
  if (!step) return -1
  return items.findIndex((item) =>
    step.of === 'answer'
      ? item.kind === 'turn' && item.answers === step.version
      : item.kind === 'user' && item.message.id === step.version,
  )
}

/** Steps through the wordings of the user's message `id`, or through the answers to its present wording. */
export function VersionPicker({ id, of, ...place }: Place & { id: number; of: Step['of'] }) {
  const wordings = useThread(place.profile, place.sessionId, ({ versions }) => versions[id]) ?? []
  const running = useThread(place.profile, place.sessionId, (thread) => thread.running)
  const ids =
    of === 'answer'
      ? (wordings.find((alike) => alike.includes(id)) ?? [])
      : wordings.map((alike) => (alike.includes(id) ? id : Math.max(...alike)))

  const group = useRef<HTMLFieldSetElement>(null)
  useEffect(() => {
    const { focus: step } = awaiting
    // The list may mount a row twice as it scrolls there, so this takes the focus whenever nothing has it.
    if (step?.version !== id || step.of !== of || document.activeElement !== document.body) return
    const buttons = [...(group.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])]
    buttons.at(step.back ? 0 : -1)?.focus({ preventScroll: true })
  }, [id, of])

  if (ids.length < 2) return null
  const at = ids.indexOf(id)
  const arrow = (back: boolean) => {
    const version = ids[back ? at - 1 : at + 1]
    return (
      <IconButton
        icon={back ? ChevronLeft : ChevronRight}
        label={t(back ? 'versions.previous' : 'versions.next')}
        disabled={running || version === undefined}
        onClick={() => version !== undefined && report(take(place, { version, of, back }))}
      />
    )
  }
  return (
    <fieldset ref={group} className="versions" aria-label={t(`versions.${of}`)}>
      {arrow(true)}
      <span className="muted small figures">
        {at + 1} / {ids.length}
      </span>
      {arrow(false)}
    </fieldset>
  )
}
