import './files.css'
import { useState } from 'react'
import { useThread, type Place } from '#renderer/features/sessions'
import { t, useRemote } from '#renderer/lib'
import { FileDialog } from './file-dialog.tsx'

const FIRST_SHOWN = 8
const MORE_SHOWN = 50

export function ChangedFiles({ paths, ...place }: Place & { paths: string[] }) {
  const [shown, setShown] = useState(FIRST_SHOWN)
  const [opened, setOpened] = useState<string>()
  return (
    <>
      {paths.slice(0, shown).map((path) => (
        <ChangedFile key={path} path={path} onOpen={setOpened} {...place} />
      ))}
      {paths.length > shown && (
        <p className="small">
          <button type="button" className="link" onClick={() => setShown(shown + MORE_SHOWN)}>
            {t('sidePanel.more', { number: paths.length - shown })}
          </button>
        </p>
      )}
      {opened && <FileDialog {...place} path={opened} onClose={() => setOpened(undefined)} />}
    </>
  )
}

/** The name comes first, since a long path is cut. */
function ChangedFile({
  path,
  onOpen,
  ...place
}: Place & { path: string; onOpen(this: void, path: string): void }) {
  const cwd = useThread(place.profile, place.sessionId, ({ session }) => session?.cwd ?? '')
  const isGone = useRemote('workspace.file', { ...place, path, act: 'find' }, ['sessions']).value === null
  const isInside = path.startsWith(cwd) && /^[\\/]/.test(path.slice(cwd.length))
  const label = isInside ? path.slice(cwd.length + 1) : path
  const [, folder, name] = /^(?:(.*)[\\/])?(.*)$/s.exec(label) ?? []
  return (
    <p className="changed-file row small" title={label}>
      {isGone ? (
        <del className="clip muted">{name}</del>
      ) : (
        <button type="button" className="link clip" onClick={() => onOpen(label)}>
          {name}
        </button>
      )}
      <span className="clip muted">{isGone ? t('sidePanel.gone') : folder}</span>
    </p>
  )
}
