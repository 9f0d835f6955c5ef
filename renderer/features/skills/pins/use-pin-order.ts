import { startTransition, useOptimistic, useRef } from 'react'
import { call, refresh } from '#renderer/lib'
import { toastProblem } from '#renderer/ui'
import { problemOf } from '#shared/problems'
import type { Pin } from '#shared/skills'

function moved(pins: Pin[], { name, position }: { name: string; position: number }): Pin[] {
  const pin = pins.find((entry) => entry.name === name)
  return pin ? pins.filter((entry) => entry !== pin).toSpliced(position, 0, pin) : pins
}

/** A move shows at once and is saved in its turn, so that quick key presses add up. */
export function usePinOrder(profile: string, saved: Pin[]) {
  const [pins, show] = useOptimistic(saved, moved)
  const saving = useRef(Promise.resolve())

  function move(name: string, position: number): boolean {
    if (!pins[position] || pins[position].name === name) return false
    saving.current = saving.current
      .then(() => call('skills.movePin', { profile, name, position }))
      .catch((error: unknown) => toastProblem(problemOf(error)))
    startTransition(async () => {
      show({ name, position })
      await saving.current
      await refresh(profile, ['config'])
    })
    return true
  }
  return { pins, move }
}
