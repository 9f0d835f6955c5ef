import { useId, useMemo, useState, type KeyboardEvent } from 'react'
import { say, t, useAnswer, useRemote } from '#renderer/lib'
import { bringIntoView } from '#renderer/ui'
import { completeCommand, isCommand, type Completion } from '#shared/chat'
import { fold } from '#shared/lib'

type Offered = Omit<Completion, 'about'> & Partial<Completion>

const MAX_SHOWN = 60

/** Autocompletion of commands, skills and files, with its keyboard handling. */
export function useCompletions(
  profile: string,
  sessionId: string | undefined,
  draft: string,
  type: (text: string) => void,
) {
  const id = useId()
  const skills = useRemote('skills.list', /^\/\S*$/.test(draft) ? { profile, sessionId } : undefined).value
    ?.skills
  const quick = useRemote('chat.quickCommands', draft.startsWith('/') ? { profile } : undefined, [
    'config',
  ]).value
  const typed = /(?:^|[\s(])@(?:\.\/)?(\S{0,300})$/.exec(draft)?.[1]
  const files = useAnswer(
    'workspace.files',
    typed === undefined ? undefined : { profile, sessionId, typed },
    { delayMs: 60 },
  )
  const found = useMemo(
    (): Offered[] =>
      typed === undefined
        ? completeCommand(draft, skills, quick).slice(0, MAX_SHOWN)
        : (files.lastValue ?? [])
            .filter((file) => fold(file).includes(fold(typed)))
            .map((name) => ({ name, argument: '' })),
    [draft, skills, quick, typed, files.lastValue],
  )
  const [cursor, setCursor] = useState({ draft, index: 0, dismissed: false })
  if (cursor.draft !== draft) setCursor({ draft, index: 0, dismissed: false })
  const chosen = cursor.dismissed ? undefined : found[cursor.index]
  function complete({ name, argument }: Offered) {
    if (typed === undefined) type(argument || !isCommand(name) ? `${name} ` : name)
    else type(`${draft.slice(0, draft.length - typed.length)}${/\s/.test(name) ? `"${name}"` : name} `)
  }

  /** Whether the key was for the list. */
  function takes({ key, shiftKey }: KeyboardEvent): boolean {
    if (!chosen || shiftKey) return false
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[key]
    if (step !== undefined) setCursor({ ...cursor, index: (cursor.index + step) % found.length })
    else if (key === 'Tab' || (key === 'Enter' && chosen.name !== (typed ?? draft))) complete(chosen)
    else if (key === 'Escape') setCursor({ ...cursor, dismissed: true })
    else return false
    return true
  }

  const list = chosen && (
    <ul
      id={id}
      className="completions menu plain-list"
      aria-label={t(typed === undefined ? 'chat.commands' : 'chat.files')}
    >
      {found.map((command, index) => (
        <li key={command.name} ref={command === chosen ? bringIntoView : undefined}>
          <button
            id={`${id}-${index}`}
            type="button"
            className="menu-item"
            tabIndex={command === chosen ? 0 : -1}
            data-highlighted={command === chosen ? '' : undefined}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => complete(command)}
          >
            <code>
              {command.name} <span className="muted">{command.argument}</span>
            </code>
            <span className="muted small clip grow">{command.about && say(command.about)}</span>
          </button>
        </li>
      ))}
    </ul>
  )
  const aria = chosen && { 'aria-controls': id, 'aria-activedescendant': `${id}-${cursor.index}` }
  return { list, takes, aria }
}
