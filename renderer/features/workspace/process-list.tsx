import { Activity, CircleStop } from 'lucide-react'
import { call, on, reload, t, useRemote } from '#renderer/lib'
import { IconButton, firstClick, Fold, report } from '#renderer/ui'
import { lastLines, oneLine } from '#shared/lib'

const SHOWN_LINES = 40

on('chat.processes', (place) => void reload('chat.processes', place))

/** The session's background commands, while they run. */
export function ProcessList(place: { profile: string; sessionId: string }) {
  const processes = useRemote('chat.processes', place).value ?? []
  if (processes.length === 0) return null
  return (
    <ul className="processes chat-column plain-list" aria-label={t('work.processes')}>
      {processes.map(({ id, command, output }) => (
        <li key={id}>
          <Fold icon={<Activity className="good" />} title={oneLine(command)}>
            <pre className="printed">{lastLines(output, SHOWN_LINES) || t('tools.noOutput')}</pre>
          </Fold>
          <IconButton
            icon={CircleStop}
            label={t('work.stopProcess', { command })}
            onClick={firstClick(() => report(call('chat.stopProcess', { ...place, id })))}
          />
        </li>
      ))}
    </ul>
  )
}
