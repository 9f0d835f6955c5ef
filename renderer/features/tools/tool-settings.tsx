import { Plus } from 'lucide-react'
import { useState } from 'react'
import { call, t, useRemote } from '#renderer/lib'
import { Button, ConfirmDialog, Field, Heading, ProblemNotice, SettingNumber, TextField } from '#renderer/ui'
import { ServerRow } from './server-row.tsx'
import { WebSettings } from './web-settings.tsx'

import './tools.css'

export function ToolSettings({ profile }: { profile: string }) {
  const { value: servers, problem } = useRemote('mcp.list', { profile })
  const [adding, setAdding] = useState(false)
  const [added, setAdded] = useState<string[]>([])
  return (
    <>
      <section className="stack">
        <div className="row">
          <Heading className="grow" title={t('mcp.title')} about={t('mcp.about')} />
          <Button icon={Plus} onClick={() => setAdding(true)}>
            {t('mcp.add')}
          </Button>
        </div>
        <ProblemNotice problem={problem} />
        {servers?.length === 0 && <p className="muted">{t('mcp.none')}</p>}
        {Boolean(servers?.length) && (
          <>
            <ul className="server-list plain-list" aria-label={t('mcp.title')}>
              {servers?.map((server) => (
                <ServerRow
                  key={server.name}
                  profile={profile}
                  server={server}
                  isNew={added.includes(server.name)}
                />
              ))}
            </ul>
            <SettingNumber
              profile={profile}
              name="talaria.mcp_tool_tokens"
              label={t('mcp.budget')}
              hint={t('mcp.budgetHint')}
              min={0}
              max={1_000_000}
            />
          </>
        )}
        {adding && <AddServerDialog profile={profile} onAdded={setAdded} onClose={() => setAdding(false)} />}
      </section>
      <WebSettings profile={profile} />
    </>
  )
}

function AddServerDialog({
  profile,
  onAdded,
  onClose,
}: {
  profile: string
  onAdded(this: void, names: string[]): void
  onClose(this: void): void
}) {
  const [name, setName] = useState('')
  const [given, setGiven] = useState('')
  return (
    <ConfirmDialog
      title={t('mcp.addTitle')}
      verb={t('mcp.addAndStart')}
      disabled={!given.trim()}
      onClose={onClose}
      onConfirm={() => call('mcp.add', { profile, name, given }).then(onAdded).then(onClose)}
    >
      <Field label={t('mcp.given')} hint={t('mcp.givenHint')}>
        {(id) => (
          <textarea
            id={id}
            className="input server-text"
            spellCheck={false}
            placeholder="npx -y @playwright/mcp"
            value={given}
            onChange={({ target }) => setGiven(target.value)}
          />
        )}
      </Field>
      <TextField
        label={t('mcp.name')}
        hint={t('mcp.nameHint')}
        spellCheck={false}
        value={name}
        onChange={setName}
      />
    </ConfirmDialog>
  )
}
