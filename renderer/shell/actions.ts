import {
  BookOpen,
  Brain,
  CalendarClock,
  Command,
  Copy,
  Download,
  Eraser,
  FolderOpen,
  Inbox,
  Keyboard,
  MessageSquare,
  Pencil,
  Plus,
  Scan,
  Search,
  Settings,
  SquarePen,
  Trash2,
  Upload,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react'
import { create } from 'zustand'
import { askToErase, call, showSession, showView, useApp } from '#renderer/lib'
import { report, toastProblem } from '#renderer/ui'
import { isAvailable, isView, type ActionId } from '#shared/app'
import { problem, type Problem } from '#shared/problems'

export const ICONS: Record<ActionId, LucideIcon> = {
  chat: MessageSquare,
  memory: Brain,
  skills: BookOpen,
  approvals: Inbox,
  schedules: CalendarClock,
  search: Search,
  settings: Settings,
  newChat: SquarePen,
  palette: Command,
  shortcuts: Keyboard,
  newProfile: Plus,
  cloneProfile: Copy,
  importProfile: Download,
  renameProfile: Pencil,
  exportProfile: Upload,
  deleteProfile: Trash2,
  revealProfile: FolderOpen,
  eraseText: Eraser,
  zoomIn: ZoomIn,
  zoomOut: ZoomOut,
  zoomReset: Scan,
}

/** A profile dialog stores its profile, because the current profile may change while it is open. */
type Overlay =
  | { kind: 'palette' | 'shortcuts'; selected: string }
  | {
      kind: 'newProfile' | 'cloneProfile' | 'renameProfile' | 'exportProfile' | 'deleteProfile'
      profile: string
    }
  | { kind: 'importProfile'; file: string; name: string }
  | { kind: 'notes'; title: string; text: string; notes: Problem[] }

export const useOverlay = create<{ overlay?: Overlay }>(() => ({}))
export const showOverlay = (overlay: Overlay) => useOverlay.setState({ overlay })
export const closeOverlay = () => useOverlay.setState({ overlay: undefined })

const ZOOM_STEPS = { zoomIn: 1, zoomOut: -1, zoomReset: 0 } as const

/** Closes the palette or the shortcut list. Any other dialog may hold a draft, so it stays and blocks navigation. */
export function isBlockedByDialog(): boolean {
  const open = useOverlay.getState().overlay?.kind
  if (open !== 'palette' && open !== 'shortcuts') return document.querySelector('.dialog') !== null
  closeOverlay()
  return false
}

/** The palette passes the `selected` text, which it took the focus from. */
export function runAction(action: ActionId, selected = getSelection()?.toString() ?? ''): void {
  const { profile, erasing } = useApp.getState()
  if (!profile) return
  if (action === 'zoomIn' || action === 'zoomOut' || action === 'zoomReset') {
    report(call('app.zoom', { step: ZOOM_STEPS[action] }))
    return
  }
  // This one opens over any other dialog, since that may be what shows the text.
  if (action === 'eraseText') {
    if (!erasing) askToErase(profile, selected.trim())
    return
  }

  const open = useOverlay.getState().overlay?.kind
  if (isBlockedByDialog() || open === action) return

  if (!isAvailable(action, profile)) toastProblem(problem('profileIsHome'))
  else if (isView(action)) showView(action)
  else if (action === 'newChat') showSession(profile, undefined)
  else if (action === 'revealProfile') report(call('app.reveal', { profile, what: 'home' }))
  else if (action === 'importProfile') report(chooseArchive())
  else if (action === 'palette' || action === 'shortcuts') showOverlay({ kind: action, selected })
  else showOverlay({ kind: action, profile })
}

async function chooseArchive(): Promise<void> {
  const archive = await call('profile.chooseArchive', {})
  if (archive) showOverlay({ kind: 'importProfile', ...archive })
}
