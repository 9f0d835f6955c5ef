import { t } from '#renderer/lib'
import { Dialog } from '#renderer/ui'
import { acceleratorOf, ACTIONS, labelKey } from '#shared/app'
import { closeOverlay } from './actions.ts'
import { Shortcut } from './shortcut.tsx'

const IN_CHAT = [
  ['send', 'Enter'],
  ['newLine', 'Shift+Enter'],
  ['find', 'CmdOrCtrl+F'],
  ['remember', 'CmdOrCtrl+Shift+M'],
] as const

export function ShortcutList() {
  return (
    <Dialog title={t('actions.shortcuts')} onClose={closeOverlay}>
      <Group
        title={t('shortcuts.anywhere')}
        rows={ACTIONS.filter(acceleratorOf).map((action) => [t(labelKey(action)), acceleratorOf(action)])}
      />
      <Group
        title={t('shortcuts.inChat')}
        rows={IN_CHAT.map(([name, keys]) => [t(`shortcuts.${name}`), keys])}
      />
    </Dialog>
  )
}

function Group({ title, rows }: { title: string; rows: [label: string, keys?: string][] }) {
  return (
    <section>
      <h3 className="section-label">{title}</h3>
      <dl className="shortcut-list">
        {rows.map(([label, keys]) => (
          <div key={keys} className="row">
            <dt className="grow">{label}</dt>
            <dd>
              <Shortcut keys={keys} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
