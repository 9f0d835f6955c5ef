import './install.css'
import { ShieldAlert } from 'lucide-react'
import { useState } from 'react'
import { call, t, useAction, useRemote } from '#renderer/lib'
import { Button, Dialog, ProblemNotice, toast, VisibleText } from '#renderer/ui'
import type { Flagged } from '#shared/skills'
import { FindingList } from './findings.tsx'

interface Place {
  profile: string
  sessionId?: string
}

/** A button for each text that the scan keeps out of a chat, or only for the one at `path`. */
export function OverruleButtons({ profile, sessionId, path }: Place & { path?: string }) {
  const { value: all = [], problem } = useRemote('skills.flagged', { profile, sessionId })
  // A copy, so that the text cannot change while it is being read.
  const [shown, setShown] = useState<Flagged>()
  return (
    <>
      <ProblemNotice problem={problem} />
      {all
        .filter((flagged) => path === undefined || flagged.path === path)
        .map((flagged) => (
          <div key={flagged.path} className="row">
            <Button icon={ShieldAlert} title={flagged.path} onClick={() => setShown(flagged)}>
              <span className="clip">{t('install.overrule.review', { name: flagged.name })}</span>
            </Button>
          </div>
        ))}
      {shown && (
        <OverruleDialog
          profile={profile}
          sessionId={sessionId}
          flagged={shown}
          onClose={() => setShown(undefined)}
        />
      )}
    </>
  )
}

function OverruleDialog({
  profile,
  sessionId,
  flagged,
  onClose,
}: Place & { flagged: Flagged; onClose(this: void): void }) {
  const { name, path, findings, texts, digest } = flagged
  const [hasRead, setRead] = useState(false)
  const overruling = useAction()
  async function overrule() {
    await call('skills.overrule', { profile, sessionId, digest })
    toast(t('install.overrule.done', { name }))
    onClose()
  }
  const action = (
    <>
      <label className="row grow install-aside">
        <input type="checkbox" checked={hasRead} onChange={() => setRead(!hasRead)} />
        {t('install.overrule.accept')}
      </label>
      <Button
        tone="primary"
        busy={overruling.busy}
        disabled={!hasRead}
        onClick={() => overruling.run(overrule)}
      >
        {t('install.overrule.confirm')}
      </Button>
    </>
  )
  return (
    <Dialog wide title={t('install.overrule.title', { name })} onClose={onClose} action={action}>
      <div>
        <p className="mono verbatim">
          <VisibleText text={path} />
        </p>
        <p className="muted">{t('install.overrule.about')}</p>
      </div>
      <ProblemNotice problem={overruling.problem} />
      <FindingList findings={findings} />
      {texts.map(({ file, text }) => (
        <section key={file} className="stack" aria-label={file}>
          <h3 className="mono">{file}</h3>
          <pre className="verbatim overrule-text">
            <VisibleText text={text} />
          </pre>
        </section>
      ))}
    </Dialog>
  )
}
