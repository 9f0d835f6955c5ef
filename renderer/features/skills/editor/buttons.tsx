import { FilePen, Pencil, Plus } from 'lucide-react'
import { useState } from 'react'
import { t } from '#renderer/lib'
import { Button, Menu, MenuItem } from '#renderer/ui'
import type { SkillSummary } from '#shared/skills'
import { NewSkillDialog } from './new-skill-dialog.tsx'
import { draftsOf, openDraft, openSkill, useSkillDrafts } from './store.ts'

const useUnsaved = (profile: string) =>
  draftsOf(useSkillDrafts(), profile).filter(({ files }) => files.length > 0)

/** Also lists the profile's drafts, since a new or deleted skill has no row from which to open its draft. */
export function NewSkillButton({ profile }: { profile: string }) {
  const [isAsking, setAsking] = useState(false)
  const drafts = useUnsaved(profile)
  const label = t('editor.drafts', { count: drafts.length })
  return (
    <>
      {drafts.length > 0 && (
        <Menu
          trigger={
            <Button tone="quiet" icon={FilePen} title={label}>
              {label}
            </Button>
          }
        >
          {drafts.map((draft) => (
            <MenuItem
              key={draft.id}
              icon={FilePen}
              aside={draft.key ? undefined : t('editor.notCreated')}
              onClick={() => openDraft(profile, draft)}
            >
              {draft.name}
            </MenuItem>
          ))}
        </Menu>
      )}
      <Button tone="quiet" icon={Plus} title={t('editor.newSkill')} onClick={() => setAsking(true)}>
        {t('editor.newSkill')}
      </Button>
      {isAsking && <NewSkillDialog profile={profile} onClose={() => setAsking(false)} />}
    </>
  )
}

export function EditButton({ profile, skill }: { profile: string; skill: SkillSummary }) {
  const hasDraft = useUnsaved(profile).some(({ key }) => key === skill.key)
  return (
    <Button icon={hasDraft ? FilePen : Pencil} onClick={() => openSkill(profile, skill)}>
      {t(hasDraft ? 'editor.resume' : 'common.edit')}
    </Button>
  )
}
