import { Lightbulb, LoaderCircle, Play, RotateCcw, Settings, Shuffle } from 'lucide-react'
import { useDeferredValue } from 'react'
import { useLive, useLiveCalls, useThread, type Place } from '#renderer/features/sessions'
import { ToolRow } from '#renderer/features/workspace'
import { say, showSettings, t, useAction, useRemote } from '#renderer/lib'
import { Button, Fold, Markdown, Notice, ProblemNotice, Warnings } from '#renderer/ui'
import type { AssistantMessage, ToolMessage } from '#shared/chat'
import { isUnanswered } from './items.ts'
import { send } from './send.ts'

export function Reply({
  itemKey,
  reply,
  results,
  profile,
  sessionId,
}: Place & { itemKey: string; reply: AssistantMessage; results: ToolMessage[] }) {
  const running = useThread(profile, sessionId, (thread) => thread.running)
  const underWay = useLiveCalls(profile, sessionId, reply.calls.length > results.length)
  return (
    <>
      {reply.fallback && (
        <Fold icon={<Shuffle />} title={t('chat.fallback', { ...reply.fallback.params })}>
          <p>{say(reply.fallback)}</p>
        </Fold>
      )}
      <Reasoning text={reply.reasoning} />
      {reply.text && (
        <div data-findable={itemKey}>
          <Markdown text={reply.text} />
        </div>
      )}
      {reply.calls.map((call) => (
        <ToolRow
          key={call.id}
          call={call}
          profile={profile}
          sessionId={sessionId}
          running={running}
          progress={underWay?.[call.id]}
          result={results.find(({ callId }) => callId === call.id)}
        />
      ))}
      {reply.stop === 'stopped' && <p className="muted small">{t('chat.stopped')}</p>}
    </>
  )
}

function Reasoning({ text }: { text?: string }) {
  if (!text) return null
  return (
    <Fold icon={<Lightbulb />} title={t('chat.reasoning')}>
      <p className="verbatim">{text}</p>
    </Fold>
  )
}

/** The reply that is arriving, or why none came. */
export function Tail(place: Place) {
  const running = useThread(place.profile, place.sessionId, (thread) => thread.running)
  const warnings = useThread(place.profile, place.sessionId, (thread) => thread.warnings)
  return (
    <>
      {/* These two have rows of their own. */}
      <Warnings
        problems={warnings.filter(({ code }) => code !== 'fallbackAnswered' && code !== 'nothingSaved')}
      />
      {running ? <LiveReply {...place} /> : <Ending {...place} />}
    </>
  )
}

function LiveReply({ profile, sessionId }: Place) {
  const live = useLive(profile, sessionId)
  // A running tool shows its own spinner.
  const isInTool = useThread(profile, sessionId, ({ messages }) => {
    const at = messages.findLastIndex(({ role }) => role !== 'tool')
    const reply = messages[at]
    return reply?.role === 'assistant' && reply.calls.length > messages.length - 1 - at
  })
  const deferred = useDeferredValue(live)
  // Rendering is deferred only while streaming, since a stored reply would otherwise show twice.
  const { text, reasoning } = live.text ? deferred : live
  return (
    <>
      <Reasoning text={reasoning} />
      {text && <Markdown text={text} streaming />}
      {(!text || live.status) && !isInTool && (
        <output className="row muted">
          <LoaderCircle className="spin" />
          {live.status ? say(live.status) : t('chat.working')}
        </output>
      )}
    </>
  )
}

function Ending({ profile, sessionId }: Place) {
  const last = useThread(profile, sessionId, ({ messages }) =>
    messages.findLast((message) => message.role !== 'note' || message.kind !== 'event'),
  )
  const ended = useThread(profile, sessionId, (thread) => thread.problem)
  const isHeld = useRemote('session.isHeld', isUnanswered(last) ? { profile, sessionId } : undefined, [
    'sessions',
  ]).value
  const retry = useAction()
  const reply = last?.role === 'assistant' ? last : undefined
  const problem = retry.problem ?? ended ?? reply?.problem

  const retryButton = (
    <Button icon={RotateCcw} busy={retry.busy} onClick={() => retry.run(() => send(profile, sessionId))}>
      {t('chat.retry')}
    </Button>
  )
  if (problem?.code === 'outOfSteps')
    return (
      <Notice
        actions={
          <Button
            tone="primary"
            icon={Play}
            busy={retry.busy}
            onClick={() => retry.run(() => send(profile, sessionId))}
          >
            {t('work.continue')}
          </Button>
        }
      >
        {say(problem)}
      </Notice>
    )
  if (problem) {
    const settings = (
      <Button icon={Settings} onClick={() => showSettings('model')}>
        {t('chat.modelSettings')}
      </Button>
    )
    return (
      <ProblemNotice
        problem={problem}
        actions={
          <>
            {retryButton}
            {settings}
          </>
        }
      />
    )
  }
  if (isHeld) return <Notice>{t('chat.runsElsewhere')}</Notice>
  return isUnanswered(last) && <Notice actions={retryButton}>{t('chat.unanswered')}</Notice>
}
