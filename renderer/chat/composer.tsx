import { ArrowUp, Square } from 'lucide-react'
import { useState, type KeyboardEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { completeCommand, isCommand, type CommandOutput, type SlashCommand } from '#shared/commands.ts'
import { say } from '../lib/i18n.ts'
import { call } from '../lib/ipc.ts'
import { focusAtEnd, isEnter } from '../lib/keys.ts'
import { useAction } from '../lib/use-action.ts'
import { Button } from '../ui/button.tsx'
import { ProblemNotice } from '../ui/notice.tsx'
import { report } from '../ui/toasts.tsx'
import { CommandOutputView } from './command-output.tsx'
import { send, setDraft, threadKey, useChatPreferences, useThread } from './store.ts'

export function Composer({ profile, sessionId }: { profile: string; sessionId?: string }) {
  const { t } = useTranslation()
  const key = threadKey(profile, sessionId)
  const draft = useChatPreferences(({ drafts }) => drafts[key] ?? '')
  const running = useThread(profile, sessionId, (thread) => thread.running)
  const { run, busy, problem, clear } = useAction()
  const [ran, setRan] = useState<{ command: string; output: CommandOutput }>()
  const [highlighted, setHighlighted] = useState(0)
  const [dismissed, setDismissed] = useState(false)
  const completions = dismissed ? [] : completeCommand(draft)

  function type(text: string) {
    setDraft(key, text)
    setHighlighted(0)
    setDismissed(false)
    clear()
  }
  const complete = ({ name, argument }: SlashCommand) => type(argument ? `${name} ` : name)
  const stop = () => sessionId && report(call('chat.stop', { profile, sessionId }))

  function submit() {
    if (isCommand(draft)) {
      run(async () => {
        // The last command's success must not stand beside this one's failure.
        setRan(undefined)
        setRan({ command: draft.trim(), output: await call('chat.command', { profile, text: draft }) })
        if (useChatPreferences.getState().drafts[key] === draft) setDraft(key, '')
      })
    } else if (draft.trim() && !running) {
      setRan(undefined)
      run(() => send(profile, sessionId, draft))
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return
    const chosen = completions[highlighted]
    const step = { ArrowDown: 1, ArrowUp: completions.length - 1 }[event.key]
    const enter = isEnter(event) && !event.shiftKey
    if (chosen && step !== undefined) setHighlighted((highlighted + step) % completions.length)
    else if (chosen && (enter || (event.key === 'Tab' && !event.shiftKey))) complete(chosen)
    else if (chosen && event.key === 'Escape') setDismissed(true)
    else if (enter) submit()
    else if (event.key === 'Escape' && ran) setRan(undefined)
    else if (event.key === 'Escape' && running) stop()
    else return
    event.preventDefault()
  }

  return (
    <div className="composer chat-column stack">
      {completions.length > 0 && (
        <ul className="completions menu plain-list" aria-label={t('chat.commands')}>
          {completions.map((command, index) => (
            <li key={command.name}>
              <button
                type="button"
                className="menu-item"
                tabIndex={-1}
                data-highlighted={index === highlighted ? '' : undefined}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => complete(command)}
              >
                <code className="grow">
                  {command.name} <span className="muted">{command.argument}</span>
                </code>
                <span className="muted small clip">{say(command.about)}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {ran && <CommandOutputView {...ran} onClose={() => setRan(undefined)} />}
      <ProblemNotice problem={problem} />
      <div className="composer-box">
        <textarea
          ref={focusAtEnd}
          rows={1}
          aria-label={t('chat.message')}
          placeholder={t('chat.placeholder')}
          value={draft}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
        />
        {running ? (
          <Button icon={Square} label={t('chat.stop')} onClick={stop} />
        ) : (
          <Button
            tone="primary"
            icon={ArrowUp}
            label={t('chat.send')}
            busy={busy}
            disabled={!draft.trim()}
            onClick={submit}
          />
        )}
      </div>
    </div>
  )
}
