import { useState, type ClipboardEvent } from 'react'
import { filesOf, setFiles } from '#renderer/features/sessions'
import { useWindowEvent } from '#renderer/lib'
import { readAttachment, type RefusedFile } from '#shared/chat'

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false

// Registered for every view, because by default the page would navigate to a dropped file.
for (const name of ['dragover', 'drop'] as const)
  addEventListener(name, (event) => hasFiles(event) && event.preventDefault())

/** Adds files to a draft: those dropped anywhere in the window, and those that it is given. */
export function useAttach(key: string) {
  const [refused, setRefused] = useState<RefusedFile[]>([])
  const [dragging, setDragging] = useState(false)

  async function attach(offered: FileList | null | undefined) {
    const read = await Promise.all(Array.from(offered ?? [], readAttachment))
    setFiles(key, [...filesOf(key), ...read.filter((file) => file.kind !== 'refused')])
    setRefused(read.filter((file) => file.kind === 'refused'))
  }

  useWindowEvent('dragover', (event) => setDragging(hasFiles(event)))
  useWindowEvent('dragleave', (event) => event.relatedTarget ?? setDragging(false))
  useWindowEvent('drop', (event) => {
    setDragging(false)
    if (hasFiles(event)) void attach(event.dataTransfer?.files)
  })

  function onPaste(event: ClipboardEvent) {
    const { files, types } = event.clipboardData
    // Spreadsheets and word processors add a picture of the text that was copied.
    if (files.length === 0 || (types.includes('text/html') && types.includes('text/plain'))) return
    event.preventDefault()
    void attach(files)
  }
  return { attach, onPaste, dragging, refused, forgetRefused: () => setRefused([]) }
}
