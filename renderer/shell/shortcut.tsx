import { IS_MAC, t } from '#renderer/lib'

const MAC_SYMBOLS = { CmdOrCtrl: '⌘', Shift: '⇧', Enter: '↩' }

/** Shows keys that are given in Electron's notation. */
export function Shortcut({ keys }: { keys?: string }) {
  const nameOf = (key: string) => {
    if (key !== 'CmdOrCtrl' && key !== 'Shift' && key !== 'Enter') return key
    return IS_MAC ? MAC_SYMBOLS[key] : t(`shortcuts.keys.${key}`)
  }
  return (
    <span className="shortcut">
      {keys?.split('+').map((key) => (
        <kbd key={key}>{nameOf(key)}</kbd>
      ))}
    </span>
  )
}
