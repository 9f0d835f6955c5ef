import { useState, type ClipboardEvent } from 'react'
import { filesOf, setFiles } from '#renderer/features/sessions'
import { call, useWindowEvent } from '#renderer/lib'
import type { NewAttachment } from '#shared/chat'
import { LIMITS } from '#shared/lib'
import { attempt, failure, type Problem, type Result } from '#shared/problems'

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false

// Registered for every view, because by default the page would navigate to a dropped file.
for (const name of ['dragover', 'drop'] as const)
  addEventListener(name, (event) => hasFiles(event) && event.preventDefault())

async function readFile(file: File): Promise<NewAttachment> {
  const { name, size } = file
  if (size > LIMITS.attachmentBytes) throw failure('attachmentTooLarge', { name })
  // It may be a folder, or have gone.
  const buffer = await file
    .arrayBuffer()
    .catch(() => Promise.reject(failure('attachmentUnreadable', { name })))
  return call('chat.readFile', { name, bytes: new Uint8Array(buffer) })
}

/** Adds files to a draft: those dropped anywhere in the window, and those that it is given. */
export function useAttach(key: string) {
  const [refused, setRefused] = useState<Problem[]>([])
  const [reading, setReading] = useState(0)
  const [dragging, setDragging] = useState(false)

  async function attach(offered: FileList | null | undefined) {
    setReading((count) => count + 1)
    const read: Result<NewAttachment>[] = []
    for (const file of Array.from(offered ?? [])) read.push(await attempt(() => readFile(file)))
    setFiles(key, [...filesOf(key), ...read.flatMap((file) => (file.ok ? file.value : []))])
    setRefused(read.flatMap((file) => (file.ok ? [] : file.problem)))
    setReading((count) => count - 1)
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
  return { attach, onPaste, dragging, isReading: reading > 0, refused, forgetRefused: () => setRefused([]) }
}
