// What the transcript says of rules, and of a fact that was not saved.
import { ShieldPlus } from 'lucide-react'
import { useState } from 'react'
import { openDialog } from '#renderer/features/memory'
import { MakeRuleDialog, RuleResults } from '#renderer/features/rules'
import type { Place } from '#renderer/features/sessions'
import { t, useAction, useRemote } from '#renderer/lib'
import { Button, IconButton, Notice, ProblemNotice } from '#renderer/ui'
import { factIn, hasWrite } from '#shared/chat'
import { runCommand } from './commands.ts'
import { useReceipts } from './receipts.tsx'

export function RulesRow({ replies, isLast, ...place }: Place & { replies: number[]; isLast: boolean }) {
  const receipt = useRemote('rules.receipts', place, ['sessions']).value?.findLast(({ turn }) =>
    replies.includes(turn),
  )
  const { run, busy, problem } = useAction()
  const letThrough = () => run(() => runCommand({ ...place, pickModel() {}, release() {} }, '/let-through'))
  return (
    <>
      <RuleResults
        results={receipt?.results ?? []}
        action={
          isLast && (
            <Button busy={busy} onClick={letThrough}>
              {t('rules.letThrough')}
            </Button>
          )
        }
      />
      <ProblemNotice problem={problem} />
    </>
  )
}

export function UnsavedRow({ said, callIds, ...place }: Place & { said: string; callIds: string[] }) {
  const { receipts } = useReceipts(place, callIds)
  if (!receipts || hasWrite(receipts)) return null
  const save = () => openDialog({ kind: 'remember', profile: place.profile, text: factIn(said) })
  return (
    <Notice tone="warn" actions={<Button onClick={save}>{t('rules.saveIt')}</Button>}>
      {t('rules.nothingSaved')}
    </Notice>
  )
}

export function MakeRuleButton({ profile, text }: { profile: string; text: string }) {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <IconButton icon={ShieldPlus} label={t('rules.make')} onClick={() => setOpen(true)} />
      {isOpen && <MakeRuleDialog profile={profile} text={text} onClose={() => setOpen(false)} />}
    </>
  )
}
