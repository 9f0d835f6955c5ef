import './erase.css'
import { Eraser, LoaderCircle } from 'lucide-react'
import { useEffect, useState } from 'react'
import { ProviderKeepsCopy } from '#renderer/features/external-memory'
import { call, t, useAction, useApp } from '#renderer/lib'
import { Button, Dialog, Field, Notice, ProblemNotice, Time, toast } from '#renderer/ui'
import type { EraseReport, Holder } from '#shared/erase'
import { cleanEntry } from '#shared/memory'
import { attempt, type Result } from '#shared/problems'
import { erase, withDrafts } from './actions.ts'
import { HolderList } from './holder-list.tsx'

const TYPING_PAUSE_MS = 500

const close = () => useApp.setState({ erasing: undefined })

/** Undefined while the search for this very text runs, so that nothing is erased on another text's report. */
function useReport(profile: string, text: string): Result<EraseReport> | undefined {
  const [last, setLast] = useState<{ text: string; result: Result<EraseReport> }>()
  useEffect(() => {
    if (!text) return undefined
    let isCurrent = true
    async function find() {
      const result = await attempt(async () =>
        withDrafts(await call('memory.findText', { profile, text }), profile, text),
      )
      if (isCurrent) setLast({ text, result })
    }
    const timer = setTimeout(() => void find(), TYPING_PAUSE_MS)
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [profile, text])
  return last?.text === text ? last.result : undefined
}

export function EraseDialog({ profile, text }: { profile: string; text: string }) {
  const [left, setLeft] = useState<Holder[]>()
  function finish(holders: Holder[]) {
    if (holders.length > 0) return setLeft(holders)
    close()
    return toast(t('erase.done'))
  }
  if (!left) return <Question profile={profile} given={text} onErased={finish} />
  return (
    <Dialog title={t('erase.title')} onClose={close}>
      <Notice tone="warn">{t('erase.doneInPart')}</Notice>
      <HolderList title={t('erase.remains')} holders={left} withPaths />
      <ProviderKeepsCopy profile={profile} />
      <p className="muted small">{t('erase.limits')}</p>
    </Dialog>
  )
}

interface QuestionProps {
  profile: string
  given: string
  onErased(this: void, left: Holder[]): void
}

function Question({ profile, given, onErased }: QuestionProps) {
  const [typed, setTyped] = useState(given)
  const [deletesSessions, setDeletesSessions] = useState(false)
  const text = cleanEntry(typed)
  const result = useReport(profile, text)
  const report = result?.ok ? result.value : undefined
  const erasing = useAction()
  const sessionIds = deletesSessions ? (report?.sessions ?? []).map(({ id }) => id) : []

  function retype(value: string) {
    setTyped(value)
    setDeletesSessions(false)
    erasing.clear()
  }

  return (
    <Dialog
      title={t('erase.title')}
      onClose={() => erasing.busy || close()}
      action={
        <Button
          tone="danger"
          icon={Eraser}
          busy={erasing.busy}
          disabled={!report}
          onClick={() => erasing.run(async () => onErased(await erase(profile, text, sessionIds)))}
        >
          {t('erase.title')}
        </Button>
      }
    >
      <Field label={t('erase.field')} hint={t('erase.hint')}>
        {(id) => (
          <textarea
            id={id}
            className="input"
            rows={2}
            spellCheck={false}
            readOnly={erasing.busy}
            value={typed}
            onChange={({ target }) => retype(target.value)}
          />
        )}
      </Field>
      <ProblemNotice problem={erasing.problem ?? (result?.ok === false ? result.problem : undefined)} />
      {text && !result && (
        <output className="row muted">
          <LoaderCircle className="spin" /> {t('erase.searching')}
        </output>
      )}
      {report && <Findings report={report} deletesSessions={deletesSessions} onChoose={setDeletesSessions} />}
      <ProviderKeepsCopy profile={profile} />
      <p className="muted small">{t('erase.limits')}</p>
    </Dialog>
  )
}

interface FindingsProps {
  report: EraseReport
  deletesSessions: boolean
  onChoose(this: void, deletesSessions: boolean): void
}

function Findings({ report, deletesSessions, onChoose }: FindingsProps) {
  const { erasable, remaining, sessions, longerWords } = report
  return (
    <>
      {longerWords.length > 0 && (
        <Notice tone="warn">{t('erase.longer', { words: longerWords.join(', ') })}</Notice>
      )}
      <HolderList title={t('erase.erasable')} holders={erasable} />
      <p className="muted">{t(erasable.length > 0 ? 'erase.how' : 'erase.nothing')}</p>
      {sessions.length > 0 && (
        <div>
          <label className="row">
            <input
              type="checkbox"
              checked={deletesSessions}
              onChange={({ target }) => onChoose(target.checked)}
            />
            {t('erase.sessions', { count: sessions.length })}
          </label>
          <ul className="plain-list muted small">
            {sessions.map(({ id, title, updatedAt }) => (
              <li key={id} className="erase-detail row">
                <span className="grow clip">{title || t('chat.untitled')}</span>
                <Time at={updatedAt} />
              </li>
            ))}
          </ul>
        </div>
      )}
      <HolderList title={t('erase.remaining')} holders={remaining} withPaths />
    </>
  )
}
