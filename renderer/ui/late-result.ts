import { t, useApp } from '#renderer/lib'
import { toast } from './toasts.tsx'

const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift']
let moves = 0

// A held key and the second click of a double click belong to what set the work off.
addEventListener('keydown', ({ key, repeat }) => (moves += Number(!repeat && !MODIFIERS.includes(key))), true)
addEventListener('mousedown', ({ detail }) => (moves += Number(detail < 2)), true)
useApp.subscribe(() => moves++)

/**
 * Call it as slow work begins, and what it returns with the result. Someone who has done anything since is only
 * offered it: in the inbox, the letters that they are typing would approve and reject.
 */
export function expectResult(): (text: string, show: () => void) => void {
  const before = moves
  return (text, show) => {
    if (moves !== before) return toast(text, { label: t('common.show'), run: async () => show() })
    show()
    return toast(text)
  }
}
