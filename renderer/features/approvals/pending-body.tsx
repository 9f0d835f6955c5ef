import './approvals.css'
import { say, t } from '#renderer/lib'
import { FileDiffView, GaugeChange, Notice, Time, VisibleText, type HunkChoice } from '#renderer/ui'
import {
  sourcesNote,
  type FileDiff,
  type Finding,
  type PendingDetail,
  type PendingItem,
} from '#shared/changes'
import { phrase } from '#shared/problems'
import { CheckBadge, CheckNotice } from './check-mark.tsx'

const TONES = { ready: 'good', stale: 'warn', invalid: 'bad' } as const

/** For a draft that could be applied, how its check went says more than "Ready". */
export function StateBadge({ state, check }: Pick<PendingItem, 'state' | 'check'>) {
  return (
    <>
      {check && <CheckBadge check={check} />}
      {(!check || state !== 'ready') && (
        <span className={`badge ${TONES[state]}`}>{t(`approvals.states.${state}`)}</span>
      )}
    </>
  )
}

export function PendingHeading({ item }: { item: PendingItem }) {
  const { summary, actor, profile, createdAt, id } = item
  return (
    <header className="row">
      <div className="grow lines">
        <h2 className="clamp">{say(summary)}</h2>
        <p className="muted small">
          {t('approvals.origin', { who: t(`actors.${actor}`), profile })} {createdAt > 0 && '·'}{' '}
          <Time at={createdAt} /> · <code>{id}</code>
        </p>
      </div>
      <StateBadge state={item.state} check={item.check} />
    </header>
  )
}

interface FindingsProps {
  findings: Finding[]
  tone: 'bad' | 'warn'
  lead: string
}

export function Findings({ findings, tone, lead }: FindingsProps) {
  return (
    <Notice tone={tone}>
      <p>{lead}</p>
      {findings.map(({ reason }, index) => (
        <p key={index}>{say(reason)}</p>
      ))}
    </Notice>
  )
}

/** Puts SKILL.md first, because it explains the other files. */
function inReadingOrder(files: FileDiff[]): [number, FileDiff][] {
  const rank = ({ label }: FileDiff) => Number(!label.endsWith('/SKILL.md'))
  return [...files.entries()].toSorted(([, a], [, b]) => rank(a) - rank(b))
}

interface PendingBodyProps {
  detail: PendingDetail
  choiceFor?(this: void, file: number): HunkChoice | undefined
}

/** What a waiting write would really do, or why it cannot. */
export function PendingBody({ detail, choiceFor }: PendingBodyProps) {
  const { state, problem, preview, request } = detail
  return (
    <>
      <CheckNotice check={detail.check} />
      {detail.alike && (
        <Notice tone="warn">
          <p>{say(phrase('noteIsLike'))}</p>
          {detail.alike.map((text) => (
            <p key={text} className="muted verbatim">
              {text}
            </p>
          ))}
        </Notice>
      )}
      {detail.sources && <Notice tone="warn">{say(sourcesNote(detail.sources))}</Notice>}
      {problem && problem.code !== 'scanRefused' && (
        <Notice tone={TONES[state]}>
          <p>{say(problem)}</p>
          <p className="muted">
            {t(
              preview?.files.length
                ? 'approvals.editOrReject'
                : state === 'stale'
                  ? 'approvals.staleHint'
                  : 'approvals.invalidHint',
            )}
          </p>
        </Notice>
      )}
      {preview && preview.findings.length > 0 && (
        <Findings
          findings={preview.findings}
          tone={problem?.code === 'scanRefused' ? 'bad' : 'warn'}
          lead={t(problem?.code === 'scanRefused' ? 'approvals.scanRefuses' : 'approvals.scanFlags')}
        />
      )}
      {inReadingOrder(preview?.files ?? []).map(([index, file]) => (
        <FileDiffView key={file.path} file={file} choice={choiceFor?.(index)} />
      ))}
      {preview?.files.length ? (
        preview.usage.map((usage) => <GaugeChange key={usage.target} usage={usage} />)
      ) : (
        <>
          <h3 className="section-label">{t('approvals.request')}</h3>
          <pre className="request verbatim">
            <VisibleText text={request} />
          </pre>
        </>
      )}
    </>
  )
}
