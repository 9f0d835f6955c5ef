import { CircleSlash, Undo2 } from 'lucide-react'
import { Virtuoso } from 'react-virtuoso'
import { say, t, useRemote } from '#renderer/lib'
import { Button, Empty, report, Time, Unloaded } from '#renderer/ui'
import { takeBack } from './actions.ts'

export function RejectedList() {
  const { value: rejections, problem } = useRemote('inbox.rejections', {})
  if (!rejections) return <Unloaded problem={problem} />
  if (rejections.length === 0)
    return (
      <Empty icon={CircleSlash} title={t('approvals.noneRejected')} text={t('approvals.noneRejectedText')} />
    )
  return (
    <Virtuoso
      className="grow"
      data={rejections}
      computeItemKey={(_, { profile, id }) => `${profile}/${id}`}
      itemContent={(_, rejection) => (
        <div className="list-row">
          <div className="grow lines">
            <p className="clamp">{say(rejection.summary)}</p>
            <p className="muted small">
              {rejection.profile} · <Time at={rejection.at} />
            </p>
          </div>
          <Button icon={Undo2} onClick={() => report(takeBack([rejection]))}>
            {t('approvals.takeBack')}
          </Button>
        </div>
      )}
    />
  )
}
