import { MessageSquare, X } from 'lucide-react'
import {
  PendingBody,
  PendingHeading,
  showPending,
  StateBadge,
  useApprovals,
} from '#renderer/features/approvals'
import { say, showCause, t } from '#renderer/lib'
import { FileDiffView, IconButton, ProblemNotice } from '#renderer/ui'
import { pendingKey } from '#shared/changes'
import type { CommandOutput } from '#shared/chat'

interface CommandOutputViewProps {
  command: string
  output: CommandOutput
  onClose(this: void): void
}

/** What a slash command had to say. It is for the user alone: neither stored nor sent to the model. */
export function CommandOutputView({ command, output, onClose }: CommandOutputViewProps) {
  const { lines, problems, commands, detail } = output
  // Uses the live inbox, so that a stale write is never shown as ready.
  const inbox = useApprovals((approvals) => approvals.inbox)
  const live = new Map(inbox?.items.map((item) => [pendingKey(item), item]))
  const items = output.items?.map((item) => live.get(pendingKey(item)) ?? item)
  const cause = detail?.cause
  return (
    <section className="command-output stack" aria-label={t('chat.commandOutput')} aria-live="polite">
      <header className="row">
        <code className="grow muted clip">{command}</code>
        <IconButton icon={X} label={t('common.close')} onClick={onClose} />
      </header>
      {commands && (
        <dl className="command-list">
          {commands.map(({ name, argument, about }) => (
            <div key={name}>
              <dt>
                <code>
                  {name} <span className="muted">{argument}</span>
                </code>
              </dt>
              <dd className="muted">{say(about)}</dd>
            </div>
          ))}
        </dl>
      )}
      {output.printed && <pre className="printed">{output.printed}</pre>}
      {output.files?.map((file) => (
        <FileDiffView key={file.path} file={file} />
      ))}
      {lines.map((line) => (
        <p key={line.message}>{say(line)}</p>
      ))}
      {problems.map((problem) => (
        <ProblemNotice key={problem.message} problem={problem} />
      ))}
      {items?.map((item) => (
        <div key={item.id} className="row">
          <code>{item.id}</code>
          <button type="button" className="link grow clip" onClick={() => showPending(item)}>
            {say(item.summary)}
          </button>
          {live.has(pendingKey(item)) && <StateBadge state={item.state} check={item.check} />}
        </div>
      ))}
      {detail && <PendingHeading item={detail} />}
      {detail && <PendingBody detail={detail} />}
      {detail && cause && (
        <button type="button" className="link row small" onClick={() => showCause(detail.profile, cause)}>
          <MessageSquare />
          {t('common.showMessage')}
        </button>
      )}
    </section>
  )
}
