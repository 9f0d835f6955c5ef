import { LogIn, Play, Trash2, Wrench, X } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { say, call, t, useAction } from '#renderer/lib'
import { Button, ConfirmDialog, Fold, ProblemNotice, report, Switch, VisibleText } from '#renderer/ui'
import type { ServerStatus } from '#shared/mcp'
import { phrase } from '#shared/problems'

interface ServerRowProps {
  profile: string
  server: ServerStatus
  /** It has just been added, and is tried at once. */
  isNew: boolean
}

function summaryOf({ enabled, needsConsent, isImported, tools, tokens, isListed }: ServerStatus): string {
  if (!enabled) return t('mcp.off')
  if (needsConsent) return say(phrase(isImported ? 'askImportedServer' : 'askServer'))
  if (!tools) return t('mcp.notRun')
  return `${t('mcp.tools', { count: tools.length })} · ${t(isListed ? 'mcp.listed' : 'mcp.searched', { tokens })}`
}

export function ServerRow({ profile, server, isNew }: ServerRowProps) {
  const { name, target, enabled, needsConsent, isRemote, isSignedIn, tools } = server
  const which = { profile, name }
  const [testing, signing] = [useAction(), useAction()]
  const [works, setWorks] = useState(false)
  const [removing, setRemoving] = useState(false)
  function test(first?: () => Promise<unknown>) {
    setWorks(false)
    signing.clear()
    testing.run(async () => {
      await first?.()
      await call('mcp.test', which)
      setWorks(true)
    })
  }
  // The effect runs again whenever its section of Settings is shown again.
  const wasTried = useRef(false)
  const tryNew = useEffectEvent(() => {
    if (!wasTried.current) testing.run(() => call('mcp.test', which))
    wasTried.current = true
  })
  useEffect(() => {
    if (isNew) tryNew()
  }, [isNew])
  function signIn() {
    testing.clear()
    signing.run(() => call('mcp.signIn', which))
  }

  return (
    <li className="stack" aria-label={name}>
      <Switch
        label={name}
        hint={summaryOf(server)}
        checked={enabled}
        onChange={(on) => report(call('mcp.setEnabled', { ...which, enabled: on }))}
      />
      <pre className="printed command">
        <VisibleText text={target} />
      </pre>
      <ProblemNotice problem={signing.problem ?? testing.problem ?? server.problem} />
      <div className="row wrap">
        {needsConsent ? (
          <Button tone="primary" onClick={() => test(() => call('mcp.allow', { ...which, target }))}>
            {t('mcp.allow')}
          </Button>
        ) : (
          <Button icon={Play} busy={testing.busy} onClick={() => test()}>
            {t('mcp.test')}
          </Button>
        )}
        {isRemote && !needsConsent && !signing.busy && (
          <Button icon={LogIn} onClick={signIn}>
            {t(isSignedIn ? 'mcp.signInAgain' : 'mcp.signIn')}
          </Button>
        )}
        {signing.busy && (
          <Button icon={X} onClick={() => report(call('mcp.cancelSignIn', which))}>
            {t('mcp.cancelSignIn')}
          </Button>
        )}
        {isSignedIn && <Button onClick={() => report(call('mcp.signOut', which))}>{t('mcp.signOut')}</Button>}
        <output className="grow good small">{works && t('mcp.works')}</output>
        <Button
          tone="quiet"
          icon={Trash2}
          label={t('mcp.remove', { name })}
          onClick={() => setRemoving(true)}
        />
      </div>
      {Boolean(tools?.length) && (
        <Fold icon={<Wrench />} title={t('mcp.showTools')}>
          <ul className="server-tools plain-list">
            {tools?.map((tool) => (
              <li key={tool.name} className="row">
                <div className="grow">
                  <code>{tool.name}</code>
                  <p className="small clip" title={tool.description}>
                    {tool.description}
                  </p>
                </div>
                {tool.isAlwaysAllowed ? (
                  <Button
                    tone="quiet"
                    icon={X}
                    label={t('mcp.withdraw', { name: tool.name })}
                    onClick={() => report(call('mcp.withdrawTool', { ...which, tool: tool.name }))}
                  >
                    {t('mcp.always')}
                  </Button>
                ) : (
                  <span className="badge">{t(tool.isReadOnly ? 'mcp.reads' : 'mcp.asks')}</span>
                )}
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {removing && (
        <ConfirmDialog
          title={t('mcp.remove', { name })}
          verb={t('mcp.removeVerb')}
          tone="danger"
          onClose={() => setRemoving(false)}
          onConfirm={() => call('mcp.remove', which)}
        >
          <p>{t('mcp.removeText')}</p>
        </ConfirmDialog>
      )}
    </li>
  )
}
