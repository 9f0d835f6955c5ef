import { Pencil, Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { call, t } from '#renderer/lib'
import { Button, IconButton, report, toast, useSave, VisibleText } from '#renderer/ui'
import { countEntries } from '#shared/memory'
import type { HeldFact, MemoryFile } from '#shared/memory-editor'
import { saveEdit } from './actions.ts'
import { openDialog, type FileRef } from './store.ts'

interface HeldFactsProps {
  at: FileRef
  facts: HeldFact[]
  file: MemoryFile
  makeRoom: ReactNode
}

export function HeldFacts({ at, facts, file, makeRoom }: HeldFactsProps) {
  return (
    <section className="held stack" aria-label={t('memory.held')}>
      <div className="row">
        <div className="grow">
          <h3>{t('memory.held')}</h3>
          <p className="muted small">{t('memory.heldHint')}</p>
        </div>
        {makeRoom}
      </div>
      <ul className="entries stack plain-list">
        {facts.map((fact) => (
          <HeldRow key={fact.id} at={at} fact={fact} file={file} />
        ))}
      </ul>
    </section>
  )
}

function HeldRow({ at, fact, file }: { at: FileRef; fact: HeldFact; file: MemoryFile }) {
  const { id, content: text } = fact
  const { save, feedback, busy } = useSave(() => undefined)
  const entry = file.entries.find((existing) => existing === fact.replaces)
  const lacking = countEntries([...file.entries.filter((existing) => existing !== entry), text]) - file.limit
  const place = () =>
    save((acknowledged) =>
      saveEdit(at, entry ? { action: 'replace', entry, text } : { action: 'add', text }, acknowledged),
    )

  async function dismiss() {
    await call('memory.dismiss', { profile: at.profile, id })
    toast(t('memory.letGo'), {
      label: t('common.undo'),
      run: () => call('memory.hold', { ...at, content: text, replaces: fact.replaces }),
    })
  }
  return (
    <li className="stack">
      <div className="row">
        <div className="grow">
          <p className="verbatim">
            <VisibleText text={text} />
          </p>
          {entry && <p className="muted small clip">{t('memory.wouldReplace', { text: entry })}</p>}
        </div>
        {lacking > 0 ? (
          <span className="muted small figures">{t('memory.lacks', { count: lacking })}</span>
        ) : (
          <Button icon={Plus} busy={busy} onClick={place}>
            {t('common.add')}
          </Button>
        )}
        <IconButton
          icon={Pencil}
          label={t('memory.shorten')}
          onClick={() => openDialog({ kind: 'remember', ...at, text, held: fact })}
        />
        <IconButton icon={X} label={t('common.dismiss')} onClick={() => report(dismiss())} />
      </div>
      {feedback()}
    </li>
  )
}
