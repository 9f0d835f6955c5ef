import { ShieldQuestionMark, X } from 'lucide-react'
import { useState } from 'react'
import { t, useApp, useRemote } from '#renderer/lib'
import { Button, IconButton } from '#renderer/ui'
import { goTo } from './go-to.ts'

/**
 * Points to a permission request in another chat, since a focused window gets no notification and an unseen
 * request times out.
 */
export function AskingElsewhere() {
  const app = useApp()
  const [dismissed, setDismissed] = useState<number[]>([])
  const asking = useRemote('workspace.asking', {}, ['sessions']).value?.find(({ id, profile, sessionId }) => {
    const isOnShow = app.view === 'chat' && app.profile === profile && app.sessions[profile] === sessionId
    return !isOnShow && !dismissed.includes(id)
  })
  if (!asking) return null
  const { id, profile, sessionId } = asking
  return (
    <div className="toast row">
      <ShieldQuestionMark className="warn" />
      <span className="grow">{t('shell.commandWaits', { profile })}</span>
      <Button onClick={() => goTo({ view: 'chat', profile, sessionId })}>{t('common.show')}</Button>
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => setDismissed([...dismissed, id])} />
    </div>
  )
}
