import type { ProfileSummary } from '#shared/profiles'
import { useOverlay } from './actions.ts'
import { Palette } from './palette.tsx'
import {
  CopyDialog,
  DeleteDialog,
  ExportDialog,
  ImportDialog,
  NotesDialog,
  RenameDialog,
} from './profile-dialogs.tsx'
import { ShortcutList } from './shortcut-list.tsx'

export function Overlays({ profile, profiles }: { profile: string; profiles: ProfileSummary[] }) {
  const { overlay } = useOverlay()
  switch (overlay?.kind) {
    case 'palette':
      return <Palette profile={profile} profiles={profiles} selected={overlay.selected} />
    case 'shortcuts':
      return <ShortcutList />
    case 'newProfile':
    case 'cloneProfile':
      return <CopyDialog profile={overlay.profile} clone={overlay.kind === 'cloneProfile'} />
    case 'renameProfile':
      return <RenameDialog profile={overlay.profile} />
    case 'exportProfile':
      return <ExportDialog profile={overlay.profile} />
    case 'deleteProfile':
      return <DeleteDialog profile={overlay.profile} />
    case 'importProfile':
      return <ImportDialog file={overlay.file} name={overlay.name} />
    case 'notes':
      return <NotesDialog title={overlay.title} text={overlay.text} notes={overlay.notes} />
    default:
      return null
  }
}
