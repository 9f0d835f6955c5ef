import { createContext, use, useState, type ReactNode } from 'react'
import type { Place } from '#renderer/features/sessions'
import { useAnswer } from '#renderer/lib'
import { FileDialog } from './file-dialog.tsx'

export const ChatPlace = createContext<Place | undefined>(undefined)

/** A path in an answer, which opens if the file is there. */
export function PathLink({ path, children }: { path: string; children?: ReactNode }) {
  const place = use(ChatPlace)
  const [isOpen, setOpen] = useState(false)
  const found = useAnswer('workspace.file', place && { ...place, path, act: 'find' }).value
  if (!found || !place) return children
  return (
    <>
      <button type="button" className="link" title={found.path} onClick={() => setOpen(true)}>
        {children}
      </button>
      {isOpen && <FileDialog {...place} path={path} onClose={() => setOpen(false)} />}
    </>
  )
}
