import './local.css'
import { FolderOpen, Link } from 'lucide-react'
import { useState } from 'react'
import { call, i18n, t, useAction, useRemote } from '#renderer/lib'
import { Button, ProblemNotice, UnloadedPart } from '#renderer/ui'
import { formatBytes, type Download, type LocalModel } from '#shared/models'
import { HubDialog } from './dialogs.tsx'
import { ModelRow } from './model-row.tsx'
import { useDownloads } from './store.ts'

export const useOverview = (profile: string) => useRemote('local.overview', { profile }, ['config'])

/** A download that has only just begun is not in the folder's listing yet. */
const unlisted = ({ file, total }: Download): LocalModel => ({
  file,
  name: file,
  state: 'absent',
  bytes: total,
  received: 0,
  usedBy: [],
})

export function LocalModels({ profile, firstRun }: { profile: string; firstRun?: boolean }) {
  const { value: overview, problem } = useOverview(profile)
  const { downloads } = useDownloads()
  const [asking, setAsking] = useState(false)
  const picking = useAction()
  if (!overview) return <UnloadedPart problem={problem} />

  const { models, chosen, machineBytes } = overview
  const leader =
    models.find(({ state }) => state === 'installed') ??
    models.find(({ state }) => state === 'partial') ??
    models.find(({ offer }) => offer?.recommended)
  const rows = [
    ...models.toSorted(
      (a, b) => Number(b.offer?.recommended ?? false) - Number(a.offer?.recommended ?? false),
    ),
    ...downloads.filter(({ file }) => !models.some((model) => model.file === file)).map(unlisted),
  ]
  return (
    <div className="stack">
      <ul className="plain-list local-list">
        {rows.map((model) => (
          <ModelRow
            key={model.file}
            profile={profile}
            model={model}
            download={downloads.find(({ file }) => file === model.file)}
            inUse={model.file === chosen?.file}
            leads={firstRun === true && downloads.length === 0 && model === leader}
          />
        ))}
      </ul>
      <p className="muted small">{t('local.machine', { size: formatBytes(machineBytes, i18n.language) })}</p>
      <div className="row wrap">
        <Button
          icon={FolderOpen}
          busy={picking.busy}
          onClick={() => picking.run(() => call('local.pick', { profile }))}
        >
          {t('local.pick')}
        </Button>
        <Button icon={Link} onClick={() => setAsking(true)}>
          {t('local.hub')}
        </Button>
      </div>
      <ProblemNotice problem={picking.problem} />
      {asking && <HubDialog profile={profile} onClose={() => setAsking(false)} />}
    </div>
  )
}
