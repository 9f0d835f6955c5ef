import './files.css'
import { FolderOpen } from 'lucide-react'
import type { Place } from '#renderer/features/sessions'
import { call, t, useAnswer } from '#renderer/lib'
import { Button, Dialog, report, UnloadedPart } from '#renderer/ui'
import { linesOf } from '#shared/lib'
import type { NamedFile } from '#shared/permissions'

export function FileDialog({ onClose, ...file }: Place & { path: string; onClose(this: void): void }) {
  const { value, problem } = useAnswer('workspace.file', { ...file, act: 'show' })
  const reveal = () => report(call('workspace.file', { ...file, act: 'reveal' }))
  return (
    <Dialog
      wide
      title={file.path}
      onClose={onClose}
      cancel={<Button onClick={onClose}>{t('common.close')}</Button>}
      action={
        value && (
          <Button icon={FolderOpen} onClick={reveal}>
            {t('common.reveal')}
          </Button>
        )
      }
    >
      {value === undefined ? <UnloadedPart problem={problem} /> : <FileText file={value} />}
    </Dialog>
  )
}

const centre = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'center' })

function FileText({ file }: { file: NamedFile | null }) {
  if (!file?.text)
    return (
      <p className="muted">{t(`chat.file.${!file ? 'gone' : file.text === '' ? 'empty' : 'notText'}`)}</p>
    )
  const lines = linesOf(file.text)
  const [first = 0, last = first] = file.lines ?? []
  // Only the named lines are elements of their own, since a file may have 100,000.
  const [before, named] = [lines.slice(0, Math.max(0, first - 1)), first ? lines.slice(first - 1, last) : []]
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="file-text mono" tabIndex={0}>
        <pre className="muted" aria-hidden>
          {lines.map((_, at) => at + 1).join('\n')}
        </pre>
        <pre>
          {before.join('')}
          {named.length > 0 && <mark ref={centre}>{named.join('')}</mark>}
          {lines.slice(before.length + named.length).join('')}
        </pre>
      </div>
      {file.isCut && <p className="warn small">{t('chat.file.cut')}</p>}
    </>
  )
}
