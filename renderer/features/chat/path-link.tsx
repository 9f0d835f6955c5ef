import { FolderOpen } from 'lucide-react'
import { createContext, use, useState } from 'react'
import type { Place } from '#renderer/features/sessions'
import { call, t, useAnswer } from '#renderer/lib'
import { Button, Dialog, report, UnloadedPart } from '#renderer/ui'

export const ChatPlace = createContext<Place | undefined>(undefined)

/** A path in an answer, which opens if the file is there. */
export function PathLink({ path }: { path: string }) {
  const place = use(ChatPlace)
  const [isOpen, setOpen] = useState(false)
  const found = useAnswer('workspace.file', place && { ...place, path, act: 'find' }).value
  if (!found || !place) return <code>{path}</code>
  return (
    <>
      <button type="button" className="link" title={found.path} onClick={() => setOpen(true)}>
        <code>{path}</code>
      </button>
      {isOpen && <FileDialog {...place} path={path} onClose={() => setOpen(false)} />}
    </>
  )
}

function FileDialog({ onClose, ...file }: Place & { path: string; onClose(this: void): void }) {
  const { value, problem } = useAnswer('workspace.file', { ...file, act: 'show' })
  const reveal = () => report(call('workspace.file', { ...file, act: 'reveal' }))
  return (
    <Dialog
      wide
      title={file.path}
      onClose={onClose}
      action={
        <Button icon={FolderOpen} onClick={reveal}>
          {t('common.reveal')}
        </Button>
      }
    >
      {value === undefined ? (
        <UnloadedPart problem={problem} />
      ) : typeof value?.text === 'string' ? (
        <pre className="verbatim mono">{value.text}</pre>
      ) : (
        <p className="muted">{t('chat.notText')}</p>
      )}
    </Dialog>
  )
}
