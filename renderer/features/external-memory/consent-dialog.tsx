import { call, say, t, useAction } from '#renderer/lib'
import { Button, Dialog, Notice, ProblemNotice } from '#renderer/ui'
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
  const { run, busy, problem } = useAction()
  const { destination, sent, notes, warnings } = terms
  const agree = () =>
    call('recall.agree', { profile, draft, shown: destinationId(destination) }).then(onAgreed)
  return (
    <Dialog
      title={t('recall.consentTitle', { name: EXTERNAL_PROVIDER_NAMES[destination.provider] })}
      onClose={onClose}
      action={
        <Button tone="primary" busy={busy} onClick={() => run(agree)}>
          {t('recall.agree')}
        </Button>
      }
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
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}
