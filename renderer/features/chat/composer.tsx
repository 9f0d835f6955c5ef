import './composer.css'
import { ArrowUp, BookOpen, Cpu, ListEnd, Paperclip, Square } from 'lucide-react'
import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import {
  draftOf,
  filesOf,
  setDraft,
  setFiles,
  threadKey,
  threadOf,
  useChatPreferences,
  useFiles,
  useThread,
} from '#renderer/features/sessions'
import { ChosenSkills, useChosenSkills } from '#renderer/features/skills'
import { ProtectionButton } from '#renderer/features/workspace'
import { call, focusAtEnd, isEnter, sayWithFix, t, useAction, useRemote } from '#renderer/lib'
import { afterFirstFrame, Button, firstClick, IconButton, Notice, ProblemNotice, report } from '#renderer/ui'
import { isCommand, type CommandOutput } from '#shared/chat'
import { modelLabel } from '#shared/models'
import { attempt, type Problem } from '#shared/problems'
import { Chips } from './attachments.tsx'
import { runCommand } from './commands.ts'
import { useCompletions } from './completions.tsx'
import { Queued } from './queued.tsx'
import { sendDraft, steerWithDraft } from './send.ts'
import { useAttach } from './use-attach.ts'

const ModelPicker = afterFirstFrame(
  async () => (await import('#renderer/features/models/model-picker.tsx')).ModelPicker,
)
const SkillPicker = afterFirstFrame(
  async () => (await import('#renderer/features/skills/routes/skill-picker.tsx')).SkillPicker,
)
const CommandOutputView = afterFirstFrame(
  async () => (await import('./command-output.tsx')).CommandOutputView,
)

interface Ran {
  command: string
  output?: CommandOutput
  problem?: Problem
}

/** The model that the next message goes to. */
function useModel(profile: string, sessionId?: string) {
  const ofProfile = useRemote('profile.status', { profile }).value?.model
  const ofNewChat = useRemote('session.draft', sessionId ? undefined : { profile }).value?.choice
  const ofSession = useThread(profile, sessionId, ({ session }) => session?.choice)
  return ofSession ?? ofNewChat ?? ofProfile ?? { provider: '', model: '' }
}

export function Composer({ profile, sessionId }: { profile: string; sessionId?: string }) {
  const key = threadKey(profile, sessionId)
  const draft = useChatPreferences(({ drafts }) => drafts[key] ?? '')
  const files = useFiles(key)
  const running = useThread(profile, sessionId, (thread) => thread.running)
  const { provider, model } = useModel(profile, sessionId)
  const sending = useAction()
  const [ran, setRan] = useState<Ran>()
  const [picking, setPicking] = useState<'model' | 'skills'>()
  const { attach, onPaste, dragging, isReading, refused, forgetRefused } = useAttach(key)
  const completions = useCompletions(profile, sessionId, draft, type)
  const box = useRef<HTMLTextAreaElement>(null)
  const chooser = useRef<HTMLInputElement>(null)
  const isBlank = !draft.trim() && files.length === 0
  // A session keeps its prefix, so it must not open without a skill that was chosen for it.
  const lacksSkill = useChosenSkills(profile, sessionId).some(({ problem }) => problem)
  const canSend = !isBlank && !isReading && (!lacksSkill || isCommand(draft))
  const modelName = modelLabel({ provider, model }) || t('status.noModel')

  useEffect(() => focusAtEnd(box.current), [])
  const focus = () => box.current?.focus()
  const stop = () => sessionId && report(call('chat.stop', { profile, sessionId }))

  function type(text: string) {
    setDraft(key, text)
    sending.clear()
    if (ran?.problem) setRan(undefined)
  }

  /** Keeps the command in the composer until it succeeds or calls `release`, so that a failed one can be corrected. */
  async function command(text: string, free: () => void) {
    const release = () => {
      if (draftOf(key) === text) setDraft(key, '')
      free()
    }
    const result = await attempt(() =>
      runCommand({ profile, sessionId, release, pickModel: () => setPicking('model') }, text),
    )
    setRan({ command: text.trim(), ...(result.ok ? { output: result.value } : { problem: result.problem }) })
    if (result.ok) release()
    else free()
  }

  async function dispatch(): Promise<void> {
    // It may have waited for an earlier message, which took its own part of the draft along.
    const text = draftOf(key)
    if (!draft.endsWith(text) || (!text.trim() && filesOf(key).length === 0)) return
    const quick =
      text.startsWith('/') && !isCommand(text) ? await call('chat.quickCommands', { profile }) : []
    if (isCommand(text, quick)) await new Promise<void>((free) => void command(text, free))
    else if (sessionId && threadOf(key).running) steerWithDraft(profile, sessionId)
    else await sendDraft(profile, sessionId)
  }

  function submit() {
    if (!canSend) return
    // Clears the previous command's output, so that it is not shown beside a new error.
    setRan(undefined)
    forgetRefused()
    focus()
    if (running && sessionId && !sending.busy && !draft.startsWith('/')) steerWithDraft(profile, sessionId)
    else sending.run(dispatch, draft)
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return
    if (completions.takes(event)) event.stopPropagation()
    else if (isEnter(event) && !event.shiftKey) submit()
    else if (event.key === 'Escape' && (ran?.output || ran?.problem)) setRan(undefined)
    else if (event.key === 'Escape' && running) stop()
    else return
    event.preventDefault()
  }

  return (
    <div className="composer chat-column stack">
      {ran?.output && (
        <CommandOutputView command={ran.command} output={ran.output} onClose={() => setRan(undefined)} />
      )}
      <ProblemNotice problem={sending.problem ?? ran?.problem} />
      {refused.length > 0 && (
        <Notice tone="bad" actions={<Button onClick={forgetRefused}>{t('common.dismiss')}</Button>}>
          <div className="refused-files">
            {refused.map((problem, index) => (
              <p key={index}>{sayWithFix(problem)}</p>
            ))}
          </div>
        </Notice>
      )}
      {sessionId && <Queued profile={profile} sessionId={sessionId} onLeave={focus} />}
      <div className="composer-box" data-dragging={dragging}>
        {completions.list}
        {!sessionId && <ChosenSkills profile={profile} />}
        <Chips files={files} onRemove={(index) => setFiles(key, files.toSpliced(index, 1))} />
        <textarea
          ref={box}
          rows={1}
          aria-label={t('chat.message')}
          {...completions.aria}
          placeholder={t(dragging ? 'attachments.drop' : running ? 'queue.placeholder' : 'chat.placeholder')}
          value={draft}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
        <div className="composer-tools row">
          <IconButton
            icon={Paperclip}
            busy={isReading}
            label={t('attachments.add')}
            onClick={() => chooser.current?.click()}
          />
          <input
            ref={chooser}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              void attach(target.files)
              // Resets the input, so that the same file can be chosen again.
              target.value = ''
              focus()
            }}
          />
          <Button
            tone="quiet"
            className="model-button"
            icon={Cpu}
            label={t('chat.model', { model: modelName })}
            onClick={() => setPicking('model')}
          >
            <span className="clip">{modelName}</span>
          </Button>
          {!sessionId && (
            <Button
              tone="quiet"
              className="model-button"
              icon={BookOpen}
              onClick={() => setPicking('skills')}
            >
              <span className="clip">{t('skillPicker.open')}</span>
            </Button>
          )}
          <ProtectionButton profile={profile} sessionId={sessionId} />
          <span className="grow" />
          {running && !isBlank && <Button icon={ListEnd} label={t('queue.add')} onClick={submit} />}
          {running ? (
            <Button className="stop-button" icon={Square} label={t('chat.stop')} onClick={firstClick(stop)} />
          ) : (
            <Button
              tone="primary"
              icon={ArrowUp}
              label={t('chat.send')}
              busy={sending.busy}
              disabled={!canSend}
              onClick={submit}
            />
          )}
        </div>
      </div>
      {picking === 'model' && (
        <ModelPicker profile={profile} sessionId={sessionId} onClose={() => setPicking(undefined)} />
      )}
      {picking === 'skills' && <SkillPicker profile={profile} onClose={() => setPicking(undefined)} />}
    </div>
  )
}
