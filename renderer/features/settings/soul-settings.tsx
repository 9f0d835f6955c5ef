import { call, hasMod, isEnter, refresh, t, useAction, useRemote } from '#renderer/lib'
import { Button, Heading, Notice, ProblemNotice, toast, UnloadedPart } from '#renderer/ui'
import { estimateTokens } from '#shared/lib'
import type { Soul } from '#shared/profiles'
import { setSoulDraft, soulKey, useSoulDrafts } from './soul-store.ts'

export function SoulSettings({ profile }: { profile: string }) {
  const { value: file, problem } = useRemote('profile.soul', { profile }, ['config'])
  return (
    <section className="stack">
      <Heading title={t('soul.title')} about={t('soul.about', { profile })} />
      {file ? <SoulEditor profile={profile} file={file} /> : <UnloadedPart problem={problem} />}
    </section>
  )
}

function SoulEditor({ profile, file }: { profile: string; file: Soul }) {
  const kept = useSoulDrafts(({ drafts }) => drafts[soulKey(profile)])
  const { run, busy, problem, clear } = useAction()
  const draft = kept?.text === file.text ? undefined : kept
  const { text, version } = draft ?? file
  const inConflict = !busy && version !== file.version

  const save = (over: string) =>
    run(async () => {
      const saved = await call('profile.saveSoul', { profile, text, version: over }).finally(() =>
        refresh(profile, ['config']),
      )
      // What was typed during the save goes on from the saved text.
      const typed = useSoulDrafts.getState().drafts[soulKey(profile)]?.text ?? text
      setSoulDraft(profile, typed === text ? undefined : { text: typed, version: saved.version })
      toast(t('soul.saved'))
    })
  function discard() {
    setSoulDraft(profile, undefined)
    clear()
    toast(t('soul.discarded'), { label: t('common.undo'), run: async () => setSoulDraft(profile, draft) })
  }

  return (
    <>
      <textarea
        className="input soul-text"
        aria-label={t('soul.title')}
        placeholder={t('soul.placeholder')}
        value={text}
        onChange={({ target: { value } }) =>
          setSoulDraft(profile, value === file.text ? undefined : { text: value, version })
        }
        onKeyDown={(event) => isEnter(event) && hasMod(event) && draft && save(version)}
      />
      {inConflict ? (
        <Notice
          tone="warn"
          actions={
            <>
              <Button onClick={() => save(file.version)}>{t('soul.overwrite')}</Button>
              <Button onClick={discard}>{t('soul.takeTheirs')}</Button>
            </>
          }
        >
          <p>{t(file.text ? 'soul.conflict' : 'soul.nowEmpty')}</p>
          {file.text && <blockquote className="soul-on-disk verbatim">{file.text}</blockquote>}
        </Notice>
      ) : (
        <div className="row">
          <p className="grow muted small">{t('soul.frozen')}</p>
          <span className="muted small figures">{t('common.tokens', { count: estimateTokens(text) })}</span>
          <Button disabled={!draft} onClick={discard}>
            {t('common.discard')}
          </Button>
          <Button tone="primary" aria-label={t('soul.save')} disabled={!draft} onClick={() => save(version)}>
            {t('common.save')}
          </Button>
        </div>
      )}
      {problem?.code !== 'soulChanged' && <ProblemNotice problem={problem} />}
    </>
  )
}
