// What a new chat tells the user before the first message: servers that wait for consent, and what carries over.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { returnToComposer } from '#renderer/features/sessions'
import { say, call, showSettings, t, useRemote } from '#renderer/lib'
import { Button, firstClick, report, VisibleText } from '#renderer/ui'
import type { ServerStatus } from '#shared/mcp'
import { phrase } from '#shared/problems'

import './tools.css'

/** The sections that the user has been told are not supported. Unset until they have been told anything. */
const useSeenCarryOver = create<{ seen?: string[] }>()(persist(() => ({}), { name: 'carry-over' }))
/** The servers that the user has put off, until the app starts again. */
const usePutOff = create<Record<string, boolean | undefined>>(() => ({}))

export function NewChatPrompts({ profile }: { profile: string }) {
  return (
    <>
      <CarryOverPrompt profile={profile} />
      <ServerPrompt profile={profile} />
    </>
  )
}

function CarryOverPrompt({ profile }: { profile: string }) {
  const carried = useRemote('settings.carryOver', { profile }).value
  const { seen } = useSeenCarryOver()
  const lacking =
    carried?.sections.filter(({ unsupported }) => unsupported.length > 0).map(({ name }) => name) ?? []
  const isNews =
    seen === undefined
      ? carried?.isHermesHome || lacking.length > 0
      : lacking.some((name) => !seen.includes(name))
  if (!isNews) return null
  const dismiss = () => useSeenCarryOver.setState({ seen: [...new Set([...(seen ?? []), ...lacking])] })
  return (
    <section className="chat-prompt row wrap" aria-label={t('carryOver.title')}>
      <p className="grow">
        {lacking.length > 0 ? t('carryOver.some', { sections: lacking.join(', ') }) : t('carryOver.all')}
      </p>
      <Button
        onClick={() => {
          dismiss()
          showSettings('hermes', profile)
        }}
      >
        {t('carryOver.show')}
      </Button>
      <Button tone="quiet" onClick={dismiss}>
        {t('common.dismiss')}
      </Button>
    </section>
  )
}

function ServerPrompt({ profile }: { profile: string }) {
  const putOff = usePutOff()
  const keyOf = ({ name, target }: ServerStatus) => JSON.stringify([profile, name, target])
  const server = useRemote('mcp.list', { profile }).value?.find(
    (one) => one.enabled && one.needsConsent && !one.problem && !putOff[keyOf(one)],
  )
  if (!server) return null
  const { name, target, isImported } = server
  const allow = async () => {
    await call('mcp.allow', { profile, name, target })
    returnToComposer()
    await call('mcp.test', { profile, name })
  }
  return (
    <section key={keyOf(server)} className="chat-prompt row wrap" aria-label={t('workspace.question.server')}>
      <div className="grow stack">
        <p>
          <strong>{t('mcp.prompt', { name })}</strong>{' '}
          <span className="muted">{say(phrase(isImported ? 'askImportedServer' : 'askServer'))}</span>
        </p>
        <pre className="printed">
          <VisibleText text={target} />
        </pre>
      </div>
      <Button tone="primary" onClick={firstClick(() => report(allow()))}>
        {t('mcp.allow')}
      </Button>
      <Button tone="quiet" onClick={firstClick(() => usePutOff.setState({ [keyOf(server)]: true }))}>
        {t('trust.notNow')}
      </Button>
    </section>
  )
}
