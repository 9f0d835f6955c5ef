// The agent's plan, and the work of its sub-agents.
import { Circle, CircleAlert, CircleCheck, CircleDot, CircleSlash, Clock, LoaderCircle } from 'lucide-react'
import { createElement } from 'react'
import { say, t } from '#renderer/lib'
import { Fold, Markdown } from '#renderer/ui'
import { stepSentence } from '#shared/chat'
import { oneLine } from '#shared/lib'
import { costWords } from '#shared/models'
import type { SubTask, Todo } from '#shared/tools'

const TODO_ICONS = { pending: Circle, in_progress: CircleDot, completed: CircleCheck, cancelled: CircleSlash }
const TASK_ICONS = {
  waiting: Clock,
  running: LoaderCircle,
  done: CircleCheck,
  stopped: CircleSlash,
  failed: CircleAlert,
}
const TASK_LOOKS = { waiting: 'muted', running: 'spin', done: 'good', stopped: 'muted', failed: 'bad' }

export function Todos({ todos }: { todos: Todo[] }) {
  return (
    <ul className="plain-list todos" aria-label={t('work.plan')}>
      {todos.map(({ id, content, status }) => (
        <li key={id} data-status={status}>
          {createElement(TODO_ICONS[status], {
            role: 'img',
            'aria-label': t(`work.todo.${status}`),
            'aria-hidden': false,
          })}
          <span className="verbatim">{content}</span>
        </li>
      ))}
    </ul>
  )
}

export function SubTasks({ tasks }: { tasks: SubTask[] }) {
  return tasks.map(({ goal, status, steps, usage, summary, problem }, at) => (
    <div key={at}>
      <Fold icon={createElement(TASK_ICONS[status], { className: TASK_LOOKS[status] })} title={oneLine(goal)}>
        <ol className="plain-list small">
          {steps.map((step) => (
            <li key={step.id} className="clip">
              {stepSentence(t, step)}
            </li>
          ))}
        </ol>
        {summary && <Markdown text={summary} />}
        {problem && <p className="bad">{say(problem)}</p>}
      </Fold>
      <p className="tool-notice small figures clip">
        {[
          t(`work.task.${status}`),
          t('work.steps', { count: steps.length }),
          ...(usage.input > 0 ? [t('work.tokens', { tokens: usage.input + usage.output })] : []),
          ...costWords(usage, t).slice(0, 1),
        ].join(' · ')}
      </p>
    </div>
  ))
}
