import { Cpu, Folder } from 'lucide-react'
import { ServiceMarks } from '#renderer/features/gateway'
import { DownloadMarks } from '#renderer/features/models'
import { SessionUsage, threadKey, useChat, useThread } from '#renderer/features/sessions'
import { call, showSettings, t, useApp, useRemote } from '#renderer/lib'
import { report } from '#renderer/ui'
import { BUILT_IN, modelLabel } from '#shared/models'

export function StatusBar({ profile }: { profile: string }) {
  const { value: status } = useRemote('profile.status', { profile })
  const sessionId = useApp(({ sessions }) => sessions[profile])
  const reply = useChat(({ threads }) =>
    threads[threadKey(profile, sessionId)]?.messages.findLast(
      (message) =>
        (message.role === 'assistant' && message.usage.input > 0) ||
        (message.role === 'note' && message.kind === 'summary'),
    ),
  )
  const usage = reply?.role === 'assistant' ? reply.usage : undefined
  const opened = useThread(profile, sessionId, ({ session }) => session?.choice)
  const draft = useRemote('session.draft', sessionId ? undefined : { profile }).value
  const own = sessionId ? opened : draft?.choice
  const usual = status?.model.problem ? undefined : status?.model
  // The known context length is that of the profile's model.
  const isUsual = !own || (own.model === usual?.model && own.provider === usual.provider)
  const inUse = own ?? usual
  // A built-in model's window is read from its file, and may be less than was asked for.
  const isBuiltIn = inUse?.provider === BUILT_IN.id
  const measured = useRemote('local.window', isBuiltIn && usage ? { profile, sessionId } : undefined, [
    'config',
  ])
  const size = isBuiltIn ? measured.value : isUsual ? usual?.contextLength : undefined

  return (
    <footer className="status-bar row">
      <button
        type="button"
        className="row"
        onClick={() => showSettings(isBuiltIn ? 'local' : 'model', profile)}
      >
        <Cpu />
        <span className="clip">{inUse ? modelLabel(inUse) : t('status.noModel')}</span>
      </button>
      {usage && (
        <>
          <span className="figures">
            {t(size ? 'status.contextOf' : 'status.context', { used: usage.input + usage.output, size })}
          </span>
          <span className="figures">
            {t('status.cached', { percent: Math.floor((100 * usage.cacheRead) / usage.input) })}
          </span>
        </>
      )}
      {reply?.role === 'note' && <span>{t('chat.compressed')}</span>}
      {sessionId && <SessionUsage profile={profile} sessionId={sessionId} />}
      <span className="grow" />
      <DownloadMarks profile={profile} />
      <ServiceMarks profile={profile} />
      {status && (
        <button
          type="button"
          className="row"
          title={t('common.reveal')}
          onClick={() => report(call('app.reveal', { profile, what: 'home' }))}
        >
          <Folder />
          <span className="clip">{status.path}</span>
        </button>
      )}
    </footer>
  )
}
