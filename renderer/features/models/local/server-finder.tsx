import './local.css'
import { Play, Radar } from 'lucide-react'
import { useState } from 'react'
import { call, say, t, useAction } from '#renderer/lib'
import { Button, Notice, ProblemNotice, toast } from '#renderer/ui'
import type { LocalServer } from '#shared/models'

/** Nothing is called until the button is pressed. */
export function ServerFinder({ profile, onUsed }: { profile: string; onUsed?(this: void): void }) {
  const [servers, setServers] = useState<LocalServer[]>()
  const [trying, setTrying] = useState<string>()
  const looking = useAction()
  const using = useAction()
  const found = servers?.filter(({ running, problem }) => running || problem) ?? []

  function look() {
    using.clear()
    looking.run(async () => setServers(await call('local.find', { profile })))
  }
  const choose = ({ provider, baseUrl, name }: LocalServer, model: string) =>
    using.run(async () => {
      setTrying(`${provider} ${model}`)
      const draft = { provider, baseUrl, model, key: '' }
      await call('model.test', { profile, draft })
      const moved = await call('model.save', { profile, draft })
      const inUse = t('local.servers.inUse', { model, name })
      toast(moved ? `${inUse} ${say(moved)}` : inUse)
      setServers(undefined)
      onUsed?.()
    })

  return (
    <div className="stack">
      <div className="row wrap">
        <p className="muted local-question">{t('local.servers.question')}</p>
        <Button icon={Radar} busy={looking.busy} onClick={look}>
          {t('local.servers.look')}
        </Button>
      </div>
      {servers && found.length === 0 && (
        <Notice>
          <p>{t('local.servers.none')}</p>
          {servers.map(({ name, baseUrl }) => (
            <p key={name} className="muted small">
              {name} · {baseUrl}
            </p>
          ))}
        </Notice>
      )}
      {found.map((server) => (
        <div key={server.provider} className="local-server">
          <h3>
            {server.name} <span className="muted small">{URL.parse(server.baseUrl)?.host}</span>
          </h3>
          <ProblemNotice tone="warn" problem={server.problem} />
          {!server.problem && server.models.length === 0 && (
            <p className="muted">{t('local.servers.empty')}</p>
          )}
          <ul className="plain-list">
            {server.models.map((model) => (
              <li key={model} className="row">
                <span className="grow clip">{model}</span>
                <Button
                  icon={Play}
                  label={t('local.named', { action: t('local.use'), name: `${model} (${server.name})` })}
                  busy={using.busy && trying === `${server.provider} ${model}`}
                  onClick={() => choose(server, model)}
                >
                  {t('local.use')}
                </Button>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <ProblemNotice problem={looking.problem ?? using.problem} />
    </div>
  )
}
