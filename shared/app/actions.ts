// What the menu, the command palette and the keyboard can all do.
import { DEFAULT_PROFILE } from '#shared/profiles'

export const VIEWS = ['chat', 'memory', 'skills', 'approvals', 'schedules', 'search', 'settings'] as const
export type View = (typeof VIEWS)[number]

export const APP_COMMANDS = [
  'newChat',
  'palette',
  'shortcuts',
  'newProfile',
  'cloneProfile',
  'importProfile',
  'renameProfile',
  'exportProfile',
  'deleteProfile',
  'revealProfile',
  'eraseText',
  'zoomIn',
  'zoomOut',
  'zoomReset',
] as const
export const ACTIONS = [...VIEWS, ...APP_COMMANDS] as const
export type ActionId = (typeof ACTIONS)[number]

/** Each is pressed with Ctrl, or ⌘ on macOS. The first is the one shown. */
const KEYS: Partial<Record<ActionId, string[]>> = {
  ...Object.fromEntries(
    VIEWS.map((view, index) => [view, [`${index + 1}`, ...(view === 'settings' ? [','] : [])]]),
  ),
  newChat: ['N'],
  palette: ['K'],
  shortcuts: ['/'],
  zoomIn: ['=', '+'],
  zoomOut: ['-'],
  zoomReset: ['0'],
}

export const isView = (action: ActionId): action is View => VIEWS.some((view) => view === action)
export const labelKey = (action: ActionId) =>
  isView(action) ? (`nav.${action}` as const) : (`actions.${action}` as const)

/** In Electron's notation. */
export function acceleratorOf(action: ActionId): string | undefined {
  const key = KEYS[action]?.[0]
  return key && `CmdOrCtrl+${key}`
}

/** The default profile is the home itself, which holds the others. */
export const isAvailable = (action: ActionId, profile: string) =>
  profile !== DEFAULT_PROFILE || (action !== 'renameProfile' && action !== 'deleteProfile')

type KeyPress = Record<'key' | 'code', string> &
  Record<'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey', boolean>

export function actionForKey(press: KeyPress, isMac: boolean): ActionId | undefined {
  // On macOS, Ctrl+K and Ctrl+N edit text.
  if (!(isMac ? press.metaKey : press.ctrlKey) || press.altKey) return undefined
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(press.code) ?? []
  const typed = press.key.toUpperCase()
  // Falls back to the physical key, since a Korean layout has no Latin letters and a French one needs Shift for digits.
  const keys = [typed, /^[ -~]$/.test(typed) ? undefined : letter, press.shiftKey ? undefined : digit]
  return keys
    .filter((key) => key !== undefined)
    .filter((key) => !(press.shiftKey && /^[A-Z]$/.test(key)))
    .map((key) => ACTIONS.find((action) => KEYS[action]?.includes(key)))
    .find(Boolean)
}
