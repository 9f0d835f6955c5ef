import { assertNever } from '#shared/lib'
import { DoctorDialog } from './doctor-dialog.tsx'
import { ConfigureDialog, ConvertDialog, SplitDialog } from './file-dialogs.tsx'
import { ImportDialog, NoteDialog } from './note-dialogs.tsx'
import { RememberDialog } from './remember-dialog.tsx'
import { useMemory } from './store.ts'

/** These open over any view: a chat can remember a text, or ask why something was forgotten. */
export function MemoryDialogs() {
  const dialog = useMemory((memory) => memory.dialog)
  if (!dialog) return null
  switch (dialog.kind) {
    case 'remember':
      return <RememberDialog {...dialog} />
    case 'doctor':
      return <DoctorDialog {...dialog} />
    case 'convert':
      return <ConvertDialog {...dialog} />
    case 'configure':
      return <ConfigureDialog {...dialog} />
    case 'split':
      return <SplitDialog {...dialog} />
    case 'note':
      return <NoteDialog {...dialog} />
    case 'import':
      return <ImportDialog {...dialog} />
    default:
      return assertNever(dialog)
  }
}
