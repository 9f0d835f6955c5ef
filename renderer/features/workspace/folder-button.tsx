import './workspace.css'
import { Folder, FolderOpen } from 'lucide-react'
import { call, t, useRemote } from '#renderer/lib'
import { Button, report } from '#renderer/ui'

/** A new chat's folder can be chosen. A session keeps the one that it began in. */
export function FolderButton({ profile, sessionId }: { profile: string; sessionId?: string }) {
  const folder = useRemote('workspace.folder', { profile, sessionId }, ['config']).value
  if (!folder) return null
  return (
    <Button
      className="folder-button"
      tone={sessionId ? 'quiet' : undefined}
      icon={sessionId ? Folder : FolderOpen}
      label={t(sessionId ? 'workspace.show' : 'workspace.pick', { path: folder.path })}
      onClick={() =>
        report(
          sessionId
            ? call('workspace.openFolder', { profile, sessionId })
            : call('workspace.pickFolder', { profile }),
        )
      }
    >
      <span className="clip">{folder.name}</span>
    </Button>
  )
}
