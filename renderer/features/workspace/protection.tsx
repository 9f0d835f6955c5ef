import { ShieldAlert, ShieldCheck } from 'lucide-react'
import { useState } from 'react'
import { call, say, t, useRemote } from '#renderer/lib'
import { Button, Dialog, Notice, report, Switch } from '#renderer/ui'
import type { Protection, ProtectionStatus } from '#shared/permissions'

interface Place {
  profile: string
  sessionId?: string
}

/** What working freely means. Without a fence, it is a warning. */
export function FreedomTerms({ protection, folder }: { protection: Protection; folder: string }) {
  const hasFence = protection !== 'watched'
  return (
    <p className={`small grow verbatim ${hasFence ? 'muted' : 'warn'}`}>
      {t(hasFence ? 'workspace.free.terms' : 'workspace.free.warning', { folder })}
    </p>
  )
}

export function ProtectionNotice({ status: { kind, summary, advice } }: { status: ProtectionStatus }) {
  return (
    <Notice tone={kind === 'watched' ? 'warn' : 'good'}>
      <p>{say(summary)}</p>
      {advice && <p className="muted">{say(advice)}</p>}
    </Notice>
  )
}

/** Says what holds for this chat's commands, and opens to the choice of working freely. */
export function ProtectionButton(place: Place) {
  const [isOpen, setOpen] = useState(false)
  const status = useRemote('workspace.protection', place, ['config']).value
  const folder = useRemote('workspace.folder', place, ['config']).value
  if (!status || !folder) return null
  const { kind, freeFolder } = status
  const hasFence = kind !== 'watched'
  return (
    <>
      <Button
        tone="quiet"
        icon={hasFence ? ShieldCheck : ShieldAlert}
        title={say(status.summary)}
        onClick={() => setOpen(true)}
      >
        {t(
          freeFolder
            ? 'workspace.free.on'
            : hasFence
              ? 'workspace.protection.fenced'
              : 'workspace.protection.unfenced',
        )}
      </Button>
      {isOpen && (
        <Dialog title={t('workspace.protection.title')} onClose={() => setOpen(false)}>
          <ProtectionNotice status={status} />
          <Switch
            label={t('workspace.question.freely')}
            checked={freeFolder !== undefined}
            onChange={(free) => report(call('workspace.setFree', { ...place, free }))}
          />
          <FreedomTerms protection={kind} folder={freeFolder ?? folder.path} />
        </Dialog>
      )}
    </>
  )
}
