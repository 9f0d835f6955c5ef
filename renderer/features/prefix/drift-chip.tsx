import './prefix.css'
import { GitCompareArrows } from 'lucide-react'
import { useState } from 'react'
import { useThread } from '#renderer/features/sessions'
import { t, useRemote } from '#renderer/lib'
import { DriftDialog } from './drift-dialog.tsx'

/** Shows that files have changed on disk since the session's prefix was built. */
export function DriftChip({ profile, sessionId }: { profile: string; sessionId: string }) {
  const count = useRemote('session.drift', { profile, sessionId }).value?.length ?? 0
  const wasTold = useThread(
    profile,
    sessionId,
    ({ messages, earlier }) =>
      earlier.hasUpdate || messages.some((message) => message.role === 'note' && message.kind === 'update'),
  )
  const [openFor, setOpenFor] = useState<string>()
  const text = t(wasTold ? 'drift.chipSinceTold' : 'drift.chip', { count })
  return (
    <>
      {count > 0 && (
        <button
          type="button"
          className="drift-chip row"
          title={text}
          data-count={count}
          onClick={() => setOpenFor(sessionId)}
        >
          <GitCompareArrows />
          <span className="clip">{text}</span>
        </button>
      )}
      {openFor === sessionId && (
        <DriftDialog profile={profile} sessionId={sessionId} onClose={() => setOpenFor(undefined)} />
      )}
    </>
  )
}
