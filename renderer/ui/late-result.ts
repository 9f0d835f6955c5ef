import { t, useApp } from '#renderer/lib'
import { toast } from './toasts.tsx'

const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift']
let userInputs = 0

// Key repeats and the second click of a double click are not new user input.
addEventListener(
  'keydown',
  ({ key, repeat }) => (userInputs += Number(!repeat && !MODIFIERS.includes(key))),
  true,
)
addEventListener('mousedown', ({ detail }) => (userInputs += Number(detail < 2)), true)
useApp.subscribe(() => userInputs++)

/**
 * Call before slow work; the returned function shows the result. If the user has acted since, it only offers
 * the result in a toast, because their keystrokes would trigger the inbox's shortcuts.
 */
export function expectResult(): (text: string, show: () => void) => void {
  const before = userInputs
  return (text, show) => {
    if (userInputs !== before) return toast(text, { label: t('common.show'), run: async () => show() })
    show()
    return toast(text)
  }
}
