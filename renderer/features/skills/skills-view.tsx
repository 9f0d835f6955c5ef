import './skills.css'
import { Stethoscope } from 'lucide-react'
import { useMemo, useState } from 'react'
import { History } from '#renderer/features/approvals'
import { t, useRemote } from '#renderer/lib'
import { Button, Choice, Unloaded } from '#renderer/ui'
import { ArchivedTab } from './archived-tab.tsx'
import { CuratorTab } from './curator/curator-tab.tsx'
import { NewSkillButton } from './editor/buttons.tsx'
import { EditorOr } from './editor/editor-or.tsx'
import { InstallButton } from './install/buttons.tsx'
import { Library } from './library/library.tsx'
import { PinAlerts } from './pins/pin-alerts.tsx'
import { PinsTab } from './pins/pins-tab.tsx'
import { PriceTag } from './pins/price-tag.tsx'
import { faultsOf, ProblemsTab } from './problems-tab.tsx'
import { TrustPrompt } from './routes/trust-prompt.tsx'
import { showTab, TABS, useSkills, type Tab } from './store.ts'
import { WhyDialog } from './why-dialog.tsx'

export function SkillsView({ profile }: { profile: string }) {
  return (
    <EditorOr profile={profile}>
      <Tabs profile={profile} />
    </EditorOr>
  )
}

function Tabs({ profile }: { profile: string }) {
  const tab = useSkills((skills) => skills.tab)
  const { value: list, problem } = useRemote('skills.list', { profile })
  const [asked, setAsked] = useState<string>()
  const faults = useMemo(() => (list ? faultsOf(list) : []), [list])
  const counts: Partial<Record<Tab, number>> = {
    all: list?.skills.length,
    pinned: list?.pins.length,
    archived: list?.archived.length,
    problems: faults.length,
  }

  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('nav.skills')}</h1>
        <div className="grow row">{list && <PriceTag profile={profile} pins={list.pins} />}</div>
        <Button tone="quiet" icon={Stethoscope} title={t('why.title')} onClick={() => setAsked('')}>
          {t('why.title')}
        </Button>
        <InstallButton profile={profile} />
        <NewSkillButton profile={profile} />
      </header>
      <div className="toolbar skill-tabs">
        <Choice
          label={t('skills.tabs.label')}
          value={tab}
          options={TABS}
          name={(name) =>
            `${t(`skills.tabs.${name}`)}${counts[name] ? ` ${t('common.number', { value: counts[name] })}` : ''}`
          }
          onChange={showTab}
        />
      </div>
      <div className="banners stack">
        <TrustPrompt profile={profile} />
        {list && tab !== 'pinned' && <PinAlerts profile={profile} pins={list.pins} />}
      </div>
      {!list && <Unloaded problem={problem} />}
      {list && tab === 'all' && <Library profile={profile} all={list.skills} onAsk={setAsked} />}
      {list && tab === 'pinned' && <PinsTab profile={profile} list={list} />}
      {list && tab === 'curator' && <CuratorTab profile={profile} skills={list.skills} />}
      {list && tab === 'archived' && <ArchivedTab profile={profile} archived={list.archived} />}
      {list && tab === 'problems' && <ProblemsTab faults={faults} />}
      {list && tab === 'history' && <History profile={profile} subsystem="skills" />}
      {asked !== undefined && (
        <WhyDialog profile={profile} asked={asked} onClose={() => setAsked(undefined)} />
      )}
    </div>
  )
}
