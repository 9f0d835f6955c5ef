// The hunks that the user has unticked in a waiting write.
import { useMemo } from 'react'
import type { HunkChoice } from '#renderer/ui'
import { diffRows, pendingKey, withoutHunks, type PendingDetail, type PendingRef } from '#shared/changes'
import { keepDeclined, useApprovalDrafts, type Declined } from './drafts.ts'

export const declinedIn = (item: PendingRef): Declined | undefined =>
  useApprovalDrafts.getState().declined[pendingKey(item)]

/** What approving would save. A choice holds while the write has the same effect in the same number of hunks. */
export function chosenIn({ preview, digest }: PendingDetail, declined?: Declined) {
  const files = preview?.files ?? []
  const counts = files.map((file) => new Set(diffRows(file).flatMap(({ hunk }) => hunk ?? [])).size)
  const shape = `${digest} ${counts.join()}`
  const hunks = files.map((_, index) => new Set(declined?.shape === shape ? declined.hunks[index] : []))
  const texts = files.map((file, index) => (hunks[index]?.size ? withoutHunks(file, hunks[index]) : true))
  const isPartial = texts.some((text) => text !== true)
  return {
    shape,
    hunks,
    texts,
    isPartial,
    isNone: isPartial && texts.every((text, index) => text === files[index]?.before),
    isOutdated: declined !== undefined && declined.shape !== shape,
    hasSeveral: files.length > 1 || counts.some((count) => count > 1),
  }
}

export function useHunks(detail: PendingDetail) {
  const key = pendingKey(detail)
  const declined = useApprovalDrafts((store) => store.declined[key])
  const chosen = useMemo(() => chosenIn(detail, declined), [detail, declined])
  const { shape, hunks, hasSeveral } = chosen

  function choiceFor(index: number): HunkChoice | undefined {
    const [file, own] = [detail.preview?.files[index], hunks[index]]
    // Created and deleted files cannot be split.
    if (!hasSeveral || !own || file?.kind !== 'text' || file.before === null || file.after === null)
      return undefined
    const toggled = (hunk: number) => hunks.with(index, own.symmetricDifference(new Set([hunk])))
    return {
      declined: own,
      toggle: (hunk) => keepDeclined(key, { shape, hunks: toggled(hunk).map((set) => [...set]) }),
    }
  }
  return { ...chosen, choiceFor }
}
