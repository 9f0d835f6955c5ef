import { Pencil, StickyNote, ThumbsDown, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { openDialog } from '#renderer/features/memory'
import { revealSkill } from '#renderer/features/skills'
import { call, t } from '#renderer/lib'
import { Fold, IconButton, report } from '#renderer/ui'
import { recallWords, type Recall, type RecalledItem } from '#shared/chat'
import { failure } from '#shared/problems'

/** One quiet line under a message, which opens to what was recalled and why. */
export function RecallRow({ profile, said, recall }: { profile: string; said: string; recall: Recall }) {
  async function editNote({ id }: RecalledItem) {
    const note = (await call('memory.notes', { profile })).notes.find((one) => one.id === id)
    if (!note) throw failure('noteGone')
    openDialog({ kind: 'note', profile, entry: note.entry })
  }
  return (
    <div className="recalled small">
      <Fold icon={<StickyNote />} title={recallWords(t, recall)}>
        <ul className="plain-list recalled-items">
          {recall.notes.map((note) => (
            <Item
              key={note.id}
              profile={profile}
              said={said}
              item={note}
              label={note.text}
              onEdit={() => report(editNote(note))}
            />
          ))}
          {recall.skills.map((skill) => (
            <Item
              key={skill.id}
              profile={profile}
              said={said}
              item={skill}
              label={t('noted.skill', { name: skill.text })}
              onEdit={() => report(revealSkill(profile, ({ ref }) => ref === skill.text))}
            />
          ))}
        </ul>
      </Fold>
    </div>
  )
}

interface ItemProps {
  profile: string
  said: string
  item: RecalledItem
  label: string
  onEdit(this: void): void
}

function Item({ profile, said, item: { id, words }, label, onEdit }: ItemProps) {
  const [isRelevant, setRelevant] = useState(true)
  const toggle = () =>
    report(
      call('memory.setRelevant', { profile, id, words, said, isRelevant: !isRelevant }).then(() =>
        setRelevant(!isRelevant),
      ),
    )
  const why =
    words.length === 0
      ? t('noted.whyFolder')
      : t(isRelevant ? 'noted.whyWords' : 'noted.dismissed', { words: words.join(', ') })
  return (
    <li className="row">
      <div className="grow">
        <p className="verbatim">{label}</p>
        <p className="muted">{why}</p>
      </div>
      <IconButton icon={Pencil} label={t('common.edit')} onClick={onEdit} />
      {words.length > 0 && (
        <IconButton
          icon={isRelevant ? ThumbsDown : Undo2}
          label={t(isRelevant ? 'noted.notRelevant' : 'common.undo')}
          onClick={toggle}
        />
      )}
    </li>
  )
}
