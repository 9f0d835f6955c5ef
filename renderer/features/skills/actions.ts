import { offerUndo } from '#renderer/features/approvals'
import { call, refresh, showSession, t } from '#renderer/lib'
import { report, toast } from '#renderer/ui'
import type { Input } from '#shared/ipc'
import { assertNever } from '#shared/lib'
import type { SkillFix, SkillSummary } from '#shared/skills'

type Flag = Input<'skills.set'>['flag']
type Named = Pick<SkillSummary, 'key' | 'name'>

export function togglePin(profile: string, { ref, pinned }: Pick<SkillSummary, 'ref' | 'pinned'>): void {
  report(call('skills.pin', { profile, ref, pinned: !pinned }))
}

export const setFlag = (profile: string, key: string, flag: Flag, on: boolean) =>
  call('skills.set', { profile, key, flag, on })

// Each of these resolves once its row has gone, so that its button cannot be pressed a second time.

export async function archive(profile: string, { key, name }: Named): Promise<void> {
  offerUndo(profile, await call('curator.archive', { profile, key }), t('skills.didArchive', { name }))
  await refresh(profile, ['skills'])
}

export async function restore(profile: string, folder: string, name = folder): Promise<void> {
  offerUndo(profile, await call('curator.restore', { profile, folder }), t('skills.didRestore', { name }))
  await refresh(profile, ['skills'])
}

export async function keep(profile: string, { key, name }: Named): Promise<void> {
  await call('curator.keep', { profile, key })
  toast(t('curator.didKeep', { name }))
  await refresh(profile, ['skills'])
}

export async function protect(profile: string, { key, name }: Named): Promise<void> {
  await setFlag(profile, key, 'protected', true)
  toast(t('curator.didProtect', { name }), {
    label: t('common.undo'),
    run: () => setFlag(profile, key, 'protected', false),
  })
  await refresh(profile, ['skills'])
}

export function fixLabel(fix: SkillFix): string {
  const name = fix.action === 'repin' ? fix.to : 'ref' in fix ? fix.ref : ''
  return t(`why.fixes.${fix.action}`, { name })
}

export async function applyFix(profile: string, fix: SkillFix): Promise<void> {
  switch (fix.action) {
    case 'repin':
      return call('skills.renamePin', { profile, name: fix.name, to: fix.to })
    case 'unpin':
      return call('skills.pin', { profile, ref: fix.name, pinned: false })
    case 'pin':
      return call('skills.pin', { profile, ref: fix.ref, pinned: true })
    case 'enable':
      return setFlag(profile, fix.key, 'enabled', true)
    case 'restore':
      return restore(profile, fix.folder)
    // The chat is where a repository's skills are shown before it is trusted.
    case 'trust':
    case 'newSession':
      return showSession(profile, undefined)
    // These write nothing, and `WhyDialog` handles them itself.
    case 'ask':
    case 'edit':
      return undefined
    default:
      return assertNever(fix)
  }
}
