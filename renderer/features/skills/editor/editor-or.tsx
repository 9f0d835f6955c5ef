import { lazy, Suspense, useMemo, type ReactNode } from 'react'
import { byName } from '#renderer/lib'
import { Unloaded } from '#renderer/ui'
import { keyOf, useSkillDrafts } from './store.ts'

/** CodeMirror is large, so it comes with the first skill that is opened. */
const SkillEditor = lazy(async () => ({ default: (await import('./skill-editor.tsx')).SkillEditor }))

/** The editor while a skill of this profile is open in it, else the children. */
export function EditorOr({ profile, children }: { profile: string; children: ReactNode }) {
  const id = useSkillDrafts(({ open }) => byName(open)[profile])
  const at = useMemo(() => (id ? { profile, id } : undefined), [profile, id])
  const draft = useSkillDrafts(({ drafts }) => at && drafts[keyOf(at)])
  if (!at || !draft) return children
  return (
    <Suspense fallback={<Unloaded />}>
      <SkillEditor key={keyOf(at)} at={at} draft={draft} />
    </Suspense>
  )
}
