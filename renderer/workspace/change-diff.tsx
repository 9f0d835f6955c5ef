import { useMemo } from 'react'
import type { FileDiff } from '#shared/changes.ts'
import type { FileChange } from '#shared/workspace.ts'
import { FileDiffView } from '../diff/file-diff.tsx'

export function ChangeDiff({ change }: { change: FileChange }) {
  const file = useMemo((): FileDiff => ({ ...change, kind: 'text', label: change.path }), [change])
  return <FileDiffView file={file} />
}
