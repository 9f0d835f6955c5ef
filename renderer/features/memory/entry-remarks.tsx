import { Lightbulb, ShieldAlert } from 'lucide-react'
import { call, say, t } from '#renderer/lib'
import { report } from '#renderer/ui'
import type { Finding } from '#shared/changes'
import type { Hint } from '#shared/memory-editor'

/** Why the scan withholds an entry or a note, and what deserves a second look in it. */
export function EntryRemarks({
  profile,
  entry,
  findings,
  hints,
}: {
  profile: string
  entry: string
  findings: Finding[]
  hints: Hint[]
}) {
  return (
    <>
      {findings.length > 0 && (
        <p className="hint bad">
          <ShieldAlert />
          <span>
            {t('memory.withheld')} {findings.map(({ reason }) => `${say(reason)}.`).join(' ')}{' '}
            <button
              type="button"
              className="link"
              onClick={() => report(call('memory.trust', { profile, entry }))}
            >
              {t('memory.trust')}
            </button>
          </span>
        </p>
      )}
      {hints.map(({ note }) => (
        <p key={note.message} className="hint warn">
          <Lightbulb />
          {say(note)}
        </p>
      ))}
    </>
  )
}
