import { FolderOpen } from 'lucide-react'
import { useState } from 'react'
import { call, t, useRemote } from '#renderer/lib'
import { Button, ProblemNotice, report } from '#renderer/ui'
import type { Problem } from '#shared/problems'

/** Problems with the whole profile, shown above every view. */
export function Banners({ profile, notices }: { profile: string; notices: Problem[] }) {
  const { value: status } = useRemote('profile.status', { profile })
  const [dismissed, setDismissed] = useState<string[]>([])
  const warnings = [...notices, ...(status?.warnings ?? [])].filter(
    ({ message }) => !dismissed.includes(message),
  )

  return (
    <div className="banners stack">
      <ProblemNotice
        problem={status?.broken}
        actions={
          <Button icon={FolderOpen} onClick={() => report(call('app.reveal', { profile, what: 'config' }))}>
            {t('common.reveal')}
          </Button>
        }
      />
      {warnings.map((problem) => (
        <ProblemNotice
          key={problem.message}
          tone="warn"
          problem={problem}
          actions={
            <Button onClick={() => setDismissed([...dismissed, problem.message])}>
              {t('common.dismiss')}
            </Button>
          }
        />
      ))}
    </div>
  )
}
