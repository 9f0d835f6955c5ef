import './chat.css'
import { MessageSquare, PanelRight, TextSearch } from 'lucide-react'
import { useEffect, useState } from 'react'
import { DriftChip, PrefixPanel } from '#renderer/features/prefix'
import {
  loadThread,
  loadWhole,
  moveUnsent,
  threadKey,
  useChatPreferences,
  useThread,
  type Place,
} from '#renderer/features/sessions'
import {
  OverruleButtons,
  RerunOffer,
  SaveAsSkillButton,
  TrustButton,
  TrustPrompt,
} from '#renderer/features/skills'
import { FolderButton, ProcessList, QuestionCard } from '#renderer/features/workspace'
import { on, reload, showSession, t, useApp, useRemote } from '#renderer/lib'
import { Button, afterFirstFrame, Empty, IconButton, onDemand, Unloaded } from '#renderer/ui'
import { Composer } from './composer.tsx'
import { openFind } from './find-bar.tsx'
import { MisfitNotice } from './misfit-notice.tsx'
import { ResendDialog } from './resend.tsx'

const FirstRun = onDemand(async () => (await import('#renderer/features/models/first-run.tsx')).FirstRun)
const NewChatPrompts = afterFirstFrame(
  async () => (await import('#renderer/features/tools/new-chat-prompts.tsx')).NewChatPrompts,
)
const WorkPanel = afterFirstFrame(async () => (await import('./work-panel.tsx')).WorkPanel)
const StartingPoints = afterFirstFrame(async () => (await import('./starting-points.tsx')).StartingPoints)
const Transcript = onDemand(async () => (await import('./transcript.tsx')).Transcript)

export function ChatView({ profile }: { profile: string }) {
  const sessionId = useApp(({ sessions }) => sessions[profile])
  const status = useRemote('profile.status', { profile })
  const listed = useRemote('sessions.list', { profile }).value?.find(({ id }) => id === sessionId)
  const panelOpen = useChatPreferences((preferences) => preferences.panelOpen)
  const isDeleted = useThread(profile, sessionId, ({ unread }) => unread?.code === 'sessionMissing')

  if (sessionId && isDeleted)
    return <DeletedChat profile={profile} sessionId={sessionId} isListed={listed !== undefined} />
  if (!status.value) return <Unloaded problem={status.problem} />
  // A config.yaml that does not parse needs fixing, not a new model.
  const needsSetup = status.value.model.problem !== undefined && !status.value.broken
  if (!sessionId && needsSetup) return <FirstRun status={status.value} />
  return (
    <div className="chat">
      <div className="view">
        <header className="view-header">
          <h1 className="grow clip">{listed?.title || t('chat.new')}</h1>
          {sessionId && <DriftChip profile={profile} sessionId={sessionId} />}
          <TrustButton profile={profile} sessionId={sessionId} />
          <FolderButton profile={profile} sessionId={sessionId} />
          {sessionId && <SaveAsSkillButton profile={profile} sessionId={sessionId} />}
          {sessionId && <IconButton icon={TextSearch} label={t('find.title')} onClick={openFind} />}
          <IconButton
            icon={PanelRight}
            label={t('knows.title')}
            aria-pressed={panelOpen}
            onClick={() => useChatPreferences.setState({ panelOpen: !panelOpen })}
          />
        </header>
        <TrustPrompt profile={profile} sessionId={sessionId} />
        {!sessionId && <NewChatPrompts profile={profile} />}
        <RerunOffer profile={profile} sessionId={sessionId} />
        {!sessionId && <MisfitNotice profile={profile} />}
        {sessionId ? (
          <Conversation
            key={sessionId}
            profile={profile}
            sessionId={sessionId}
            storedCount={listed?.messageCount}
          />
        ) : (
          <Empty icon={MessageSquare} title={t('chat.emptyTitle')} text={t('chat.emptyText')}>
            <StartingPoints profile={profile} />
          </Empty>
        )}
        {sessionId && !panelOpen && <ProcessList profile={profile} sessionId={sessionId} />}
        {sessionId && <QuestionCard profile={profile} sessionId={sessionId} />}
        <Composer key={`composer ${sessionId}`} profile={profile} sessionId={sessionId} />
      </div>
      {sessionId && <ResendDialog profile={profile} sessionId={sessionId} />}
      {panelOpen && (
        <PrefixPanel
          profile={profile}
          sessionId={sessionId}
          overrule={<OverruleButtons profile={profile} sessionId={sessionId} />}
        >
          {sessionId && <WorkPanel profile={profile} sessionId={sessionId} />}
        </PrefixPanel>
      )}
    </div>
  )
}

function DeletedChat({ profile, sessionId, isListed }: Place & { isListed: boolean }) {
  // It is back if the database was restored from a backup.
  useEffect(() => {
    if (isListed) void loadThread(profile, sessionId)
  }, [profile, sessionId, isListed])
  useEffect(() => moveUnsent(threadKey(profile, sessionId), threadKey(profile)), [profile, sessionId])
  return (
    <div className="view">
      <Empty icon={MessageSquare} title={t('chat.deleted')}>
        <Button onClick={() => showSession(profile, undefined)}>{t('chat.startAnother')}</Button>
      </Empty>
    </div>
  )
}

function Conversation({ profile, sessionId, storedCount }: Place & { storedCount?: number }) {
  const isLoaded = useThread(profile, sessionId, ({ session }) => session !== undefined)
  const problem = useThread(profile, sessionId, (thread) => thread.unread)
  // The command line may have added messages or deleted the session.
  const isBehind = useThread(
    profile,
    sessionId,
    ({ running, messages, earlier }) => !running && storedCount !== earlier.count + messages.length,
  )

  useEffect(() => {
    if (isBehind || !isLoaded) void loadThread(profile, sessionId)
  }, [profile, sessionId, isBehind, isLoaded])
  // A change of the session's model is announced as a config change.
  useEffect(
    () =>
      on('home.changed', (change) => {
        if (change.profile === profile && change.areas.includes('config')) void loadThread(profile, sessionId)
      }),
    [profile, sessionId],
  )
  // Reviews are rows too, so they must load before the scroll target's index is known.
  const [awaitsReviews, setAwaitsReviews] = useState(() => useApp.getState().sought !== undefined)
  useEffect(() => {
    if (awaitsReviews)
      void Promise.all([
        reload('session.reviews', { profile, sessionId }),
        loadWhole(profile, sessionId),
      ]).then(() => setAwaitsReviews(false))
  }, [profile, sessionId, awaitsReviews])

  useEffect(() => Transcript.preload(), [])

  return isLoaded && !awaitsReviews ? (
    <Transcript profile={profile} sessionId={sessionId} />
  ) : (
    <Unloaded problem={problem} />
  )
}
