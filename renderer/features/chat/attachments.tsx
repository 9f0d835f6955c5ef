import './attachments.css'
import { FileText, X } from 'lucide-react'
import { useMemo, useState } from 'react'
import { t } from '#renderer/lib'
import { Dialog, IconButton } from '#renderer/ui'
import type { Attachment } from '#shared/chat'

const PREVIEW_CHARS = 50_000

function Picture({ file, alt }: { file: Attachment & { kind: 'image' }; alt: string }) {
  const source = useMemo(() => `data:${file.mediaType};base64,${file.data}`, [file])
  return <img src={source} alt={alt} />
}

interface ChipsProps {
  files?: Attachment[]
  onRemove?(this: void, index: number): void
}

/** Attached files. Each opens to what the model gets of it. */
export function Chips({ files = [], onRemove }: ChipsProps) {
  const [opened, setOpened] = useState<Attachment>()
  if (files.length === 0) return null
  return (
    <>
      <ul className="chips plain-list row wrap" aria-label={t('attachments.title')}>
        {files.map((file, index) => (
          <li key={`${index} ${file.name}`} className="file-chip" data-kind={file.kind}>
            <button type="button" className="row" title={file.name} onClick={() => setOpened(file)}>
              {file.kind === 'image' ? <Picture file={file} alt="" /> : <FileText className="muted" />}
              <span className="clip">{file.name}</span>
            </button>
            {onRemove && (
              <IconButton
                icon={X}
                label={t('attachments.remove', { name: file.name })}
                onClick={() => onRemove(index)}
              />
            )}
          </li>
        ))}
      </ul>
      {opened && (
        <Dialog title={opened.name} onClose={() => setOpened(undefined)}>
          <div className="file-preview stack">
            {opened.kind === 'image' ? (
              <Picture file={opened} alt={opened.name} />
            ) : (
              <>
                {opened.text.length > PREVIEW_CHARS && <p className="muted">{t('attachments.cut')}</p>}
                <pre className="verbatim">{opened.text.slice(0, PREVIEW_CHARS)}</pre>
              </>
            )}
          </div>
        </Dialog>
      )}
    </>
  )
}
