import { BookOpen, X } from 'lucide-react'
import { useMemo, useState } from 'react'
import { Offers } from '#renderer/features/skills/routes/skill-picker.tsx'
import { MOD, t, useRemote } from '#renderer/lib'
import { Button, Dialog, Empty, Unloaded } from '#renderer/ui'

interface Props {
  profile: string
  chosen: string[]
  onChoose(this: void, skills: string[]): void
  onClose(this: void): void
}

export function SkillsDialog({ profile, chosen, onChoose, onClose }: Props) {
  const list = useRemote('skills.list', { profile })
  const newChat = useRemote('session.draft', { profile })
  const [refs, setRefs] = useState(chosen)
  const chat = newChat.value
  // The new chat's prefix tells which skills are already pinned.
  const draft = useMemo(
    () => chat && { ...chat, opening: { ...chat.opening, skills: chosen } },
    [chat, chosen],
  )
  const toggle = (ref: string) =>
    setRefs(refs.includes(ref) ? refs.filter((other) => other !== ref) : [...refs, ref])
  const apply = () => onChoose(refs)
  return (
    <Dialog
      title={t('schedules.form.skillsTitle')}
      onClose={onClose}
      action={
        <Button tone="primary" shortcut={`${MOD}↵`} onClick={apply}>
          {t('schedules.form.done')}
        </Button>
      }
    >
      <Offers skills={list.value?.skills} draft={draft} refs={refs} onToggle={toggle} onApply={apply}>
        {list.value?.skills.length === 0 ? (
          <Empty icon={BookOpen} title={t('skillPicker.none')} />
        ) : (
          <Unloaded problem={list.problem ?? newChat.problem} />
        )}
      </Offers>
      {/* The list cannot untick a skill that has gone, or that no longer loads. */}
      <div className="row wrap chosen-refs">
        {refs.map((ref) => (
          <Button
            key={ref}
            icon={X}
            label={t('schedules.form.dropSkill', { name: ref })}
            onClick={() => toggle(ref)}
          >
            {ref}
          </Button>
        ))}
      </div>
    </Dialog>
  )
}
