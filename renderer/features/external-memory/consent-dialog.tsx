import { call, say, t } from '#renderer/lib'
import { ConfirmDialog, Notice } from '#renderer/ui'
import {
  destinationId,
  EXTERNAL_PROVIDER_NAMES,
  type ExternalDraft,
  type ExternalTerms,
} from '#shared/external-memory'

export interface Asked {
  draft: ExternalDraft
  terms: ExternalTerms
}

interface Props extends Asked {
  profile: string
  onClose(this: void): void
  onAgreed(this: void): void
}

export function ConsentDialog({ profile, draft, terms, onClose, onAgreed }: Props) {
  const { destination, sent, notes, warnings } = terms
  const agree = () =>
    call('recall.agree', { profile, draft, shown: destinationId(destination) }).then(onAgreed)
  return (
    <ConfirmDialog
      title={t('recall.consentTitle', { name: EXTERNAL_PROVIDER_NAMES[destination.provider] })}
      verb={t('recall.agree')}
      onConfirm={agree}
      onClose={onClose}
    >
      <p>{t('recall.goesTo', { profile })}</p>
      <p className="recall-address mono verbatim">{destination.address}</p>
      <ul className="recall-list">
        {sent.map((what) => (
          <li key={what.code}>{say(what)}</li>
        ))}
      </ul>
      {warnings.map((warning) => (
        <Notice key={warning.code} tone="warn">
          {say(warning)}
        </Notice>
      ))}
      <ul className="recall-list plain-list muted small">
        {notes.map((note) => (
          <li key={note.code}>{say(note)}</li>
        ))}
      </ul>
    </ConfirmDialog>
  )
}
