import { t } from '#renderer/lib'
import './external-memory.css'
import { Cloud } from 'lucide-react'
import { Fold } from '#renderer/ui'
import { EXTERNAL_PROVIDER_NAMES, type Recalled } from '#shared/external-memory'

/** What a provider added to a message. It is untrusted, so it is shown as plain text. */
export function RecalledNotes({ provider, notes }: Recalled) {
  return (
    <div className="recalled small">
      <Fold
        icon={<Cloud />}
        title={t('recall.recalled', { count: notes.length, name: EXTERNAL_PROVIDER_NAMES[provider] })}
      >
        <ul className="recall-list">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </Fold>
    </div>
  )
}
