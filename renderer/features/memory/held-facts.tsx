import { Pencil, Plus, StickyNote, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { call, t } from '#renderer/lib'
import { Button, IconButton, Notice, report, toast, useSave, VisibleText } from '#renderer/ui'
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

/** Says that the entry which a held fact was to replace is no longer as it was. */
export function HeldConflict({ fact, children }: { fact?: HeldFact; children?: ReactNode }) {
  if (!fact?.conflict) return null
  const { closest } = fact.conflict
  return (
    <Notice tone="warn" actions={children}>
      <p>{t('memory.heldConflict', { text: fact.replaces ?? '' })}</p>
      {closest && <p>{t('memory.heldClosest', { text: closest })}</p>}
    </Notice>
  )
}

function HeldRow({ at, fact, file }: { at: FileRef; fact: HeldFact; file: MemoryFile }) {
  const { id, content: text } = fact
  const { save, feedback, busy } = useSave(() => undefined)
  const entry = file.entries.find((existing) => existing === fact.replaces)
  const closest = fact.conflict?.closest
  const lackingFor = (replaced?: string) =>
    countEntries([...file.entries.filter((existing) => existing !== replaced), text]) - file.limit
  const lacking = lackingFor(entry ?? closest)
  const place = (replaced?: string) =>
    save((acknowledged) =>
      saveEdit(
        at,
        replaced ? { action: 'replace', entry: replaced, text } : { action: 'add', text },
        acknowledged,
      ),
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
      <p className="held-text verbatim">
        <VisibleText text={text} />
      </p>
      {entry && <p className="muted small clip">{t('memory.wouldReplace', { text: entry })}</p>}
      <div className="row wrap">
        <span className="grow muted small figures">
          {lacking > 0 && t('memory.lacks', { count: lacking })}
        </span>
        {lacking <= 0 && !fact.conflict && (
          <Button icon={Plus} busy={busy} onClick={() => place(entry)}>
            {t('common.add')}
          </Button>
        )}
        <Button
          icon={StickyNote}
          busy={busy}
          onClick={() =>
            save((acknowledged) =>
              saveEdit({ ...at, target: 'notes' }, { action: 'add', text }, acknowledged),
            )
          }
        >
          {t('noted.saveAsNote')}
        </Button>
        <IconButton
          icon={Pencil}
          label={t('memory.shorten')}
          onClick={() => openDialog({ kind: 'remember', ...at, text, held: fact })}
        />
        <IconButton icon={X} label={t('common.dismiss')} onClick={() => report(dismiss())} />
      </div>
      <HeldConflict fact={fact}>
        {closest && lacking <= 0 && (
          <Button busy={busy} onClick={() => place(closest)}>
            {t('memory.replaceClosest')}
          </Button>
        )}
        {lackingFor() <= 0 && (
          <Button tone="quiet" busy={busy} onClick={() => place()}>
            {t('memory.addAnyway')}
          </Button>
        )}
      </HeldConflict>
      {feedback()}
    </li>
  )
}
