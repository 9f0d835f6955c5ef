import { useMemo } from 'react'
import { FileDiffView } from '#renderer/ui'
import type { FileDiff } from '#shared/changes'
import type { FileChange } from '#shared/permissions'

export function ChangeDiff({ change }: { change: FileChange }) {
  const file = useMemo((): FileDiff => ({ ...change, kind: 'text', label: change.path }), [change])
  return <FileDiffView file={file} />
}
