import { offerUndo } from '#renderer/features/approvals'
import { call, t } from '#renderer/lib'
import type { EXAMPLE_NAMES } from '#shared/skills'

export async function addExample(profile: string, name: (typeof EXAMPLE_NAMES)[number]): Promise<void> {
  offerUndo(profile, await call('editor.addExample', { profile, name }), t('install.installed', { name }))
}
