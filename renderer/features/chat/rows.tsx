import { Layers, Undo2, CornerDownRight, FoldVertical, Pencil, RefreshCw, RotateCcw } from 'lucide-react'
import { memo } from 'react'
import { useTranslation } from 'react-i18next'
import { RecalledNotes } from '#renderer/features/external-memory'
import { readingOf, useThread, type Place } from '#renderer/features/sessions'
import { TurnChangesRow } from '#renderer/features/workspace'
import { say, showSession, t, useAction } from '#renderer/lib'
import { CopyButton, Fold, IconButton, Markdown, ProblemNotice } from '#renderer/ui'
import type { NoteMessage } from '#shared/chat'
import { assertNever } from '#shared/lib'
import type { Step } from './items.ts'
import { Chips } from './attachments.tsx'
import type { Item, StoredUserMessage } from './items.ts'
import { RecallRow } from './recall-row.tsx'
import { Receipts } from './receipts.tsx'
import { Reply, Tail } from './reply.tsx'
import { editMessage, regenerate } from './resend.tsx'
import { ReviewRow } from './review-row.tsx'
import { MakeRuleButton, RulesRow, UnsavedRow } from './rule-rows.tsx'
import { tallyOf } from './steps.ts'
import { VersionPicker } from './versions.tsx'

export const Row = memo(({ item, isSought, ...place }: Place & { item: Item; isSought?: boolean }) => {
  // `memo` skips the render that `App` starts when the language changes.
  useTranslation()
  switch (item.kind) {
    case 'user':
      return (
        <>
          <UserRow message={item.message} {...place} />
          <VersionPicker id={item.message.id} of="message" {...place} />
          {item.message.recall && (
            <RecallRow profile={place.profile} said={item.message.text} recall={item.message.recall} />
          )}
          {item.message.recalled && <RecalledNotes {...item.message.recalled} />}
        </>
      )
    case 'reply':
      return item.isSentBack ? (
        <Fold icon={<Undo2 />} title={t('rules.sentBack')}>
          <Markdown text={item.reply.text} />
        </Fold>
      ) : (
        <Reply itemKey={item.key} reply={item.reply} results={item.results} {...place} />
      )
    case 'steps':
      return (
        <div className="steps">
          <Fold
            icon={<Layers className={item.steps.some(({ result }) => result.isError) ? 'warn' : undefined} />}
            title={stepsSentence(item.steps)}
            startsOpen={isSought || item.steps.some(({ call }) => readingOf(place).openCalls.has(call.id))}
          >
            {item.replies.map(({ key, reply, results }) => (
              <Reply key={key} itemKey={key} reply={reply} results={results} {...place} />
            ))}
          </Fold>
        </div>
      )
    case 'rules':
      return <RulesRow replies={item.replies} isLast={item.isLast} {...place} />
    case 'unsaved':
      return <UnsavedRow said={item.said} callIds={item.callIds} {...place} />
    case 'note':
      return <NoteRow note={item.note} profile={place.profile} />
    case 'receipts':
      return <Receipts callIds={item.callIds} {...place} />
    case 'changes':
      return <ChangesRow turn={item.turn} count={item.count} {...place} />
    case 'turn':
      return <TurnRow turn={item} {...place} />
    case 'review':
      return <ReviewRow review={item.review} {...place} />
    case 'tail':
      return <Tail {...place} />
    default:
      return assertNever(item)
  }
})

/** Failures come first, since a narrow window cuts the line. */
function stepsSentence(steps: Step[]): string {
  const tally = tallyOf(steps)
  const sentence = (['failed', 'edited', 'ran', 'read', 'searched'] as const)
    .filter((kind) => tally[kind] > 0)
    .map((kind) => t(`chat.steps.${kind}`, { ...tally, count: tally[kind] }))
    .join(t('chat.steps.between'))
  return sentence.charAt(0).toUpperCase() + sentence.slice(1) || t('work.steps', { count: steps.length })
}

function UserRow({ message, ...place }: Place & { message: StoredUserMessage }) {
  const running = useThread(place.profile, place.sessionId, (thread) => thread.running)
  return (
    <div className="said-row">
      <div className="said-actions">
        {message.text && <CopyButton label={t('chat.copy')} text={() => message.text} />}
        {message.text && <MakeRuleButton profile={place.profile} text={message.text} />}
        <IconButton
          icon={Pencil}
          label={t('common.edit')}
          disabled={running}
          onClick={() => editMessage(place, message)}
        />
      </div>
      <div className="said-body stack">
        <Chips files={message.attachments} />
        {message.text && (
          <p className="said verbatim" data-findable={message.id}>
            {message.text}
          </p>
        )}
      </div>
    </div>
  )
}

const NOTE_ICONS = { summary: FoldVertical, update: RefreshCw, handover: CornerDownRight }

function NoteRow({ note, profile }: { note: NoteMessage; profile: string }) {
  if (note.kind === 'event') return <p className="event-row muted small verbatim">{say(note.about)}</p>
  const Icon = NOTE_ICONS[note.kind]
  return (
    <div className="note-row">
      <Fold icon={<Icon />} title={t(`notes.${note.kind}`)}>
        {note.kind === 'update' ? <p className="verbatim">{note.text}</p> : <Markdown text={note.text} />}
      </Fold>
      {note.kind === 'handover' && (
        <button type="button" className="link" onClick={() => showSession(profile, note.from)}>
          {t('notes.openSource')}
        </button>
      )}
    </div>
  )
}

function ChangesRow(props: Place & { turn: number; count: number }) {
  const running = useThread(props.profile, props.sessionId, (thread) => thread.running)
  return <TurnChangesRow {...props} running={running} />
}

function TurnRow({ turn, ...place }: Place & { turn: Item & { kind: 'turn' } }) {
  const running = useThread(place.profile, place.sessionId, (thread) => thread.running)
  const { run, busy, problem } = useAction()
  return (
    <>
      <div className="turn-row">
        {turn.answers !== undefined && <VersionPicker id={turn.answers} of="answer" {...place} />}
        {turn.texts.length > 0 && <CopyButton label={t('chat.copy')} text={() => turn.texts.join('\n\n')} />}
        {turn.isLast && (
          <IconButton
            icon={RotateCcw}
            label={t('resend.regenerate')}
            busy={busy}
            disabled={running}
            onClick={() => run(() => regenerate(place))}
          />
        )}
      </div>
      <ProblemNotice problem={problem} />
    </>
  )
}
