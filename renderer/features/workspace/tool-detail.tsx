import { Fragment } from 'react'
import { useTranslation } from 'react-i18next'
import { VisibleText } from '#renderer/ui/visible-text.tsx'
import type { ToolCall, ToolMessage } from '#shared/chat'
import { isRecord, parseJson, textOf } from '#shared/lib'

/** The tools whose reply is text to show as it is: its field, and what to say when there is none. */
const PRINTED = [
  { name: 'terminal', fields: ['output'], empty: 'tools.noOutput' },
  { name: 'read_file', fields: ['content'], empty: 'tools.emptyFile' },
  { name: 'search_files', fields: ['matches', 'files'], empty: 'tools.nothingFound' },
] as const

const linesOf = (value: unknown) =>
  [value]
    .flat()
    .filter((line) => typeof line === 'string')
    .join('\n')

export function ToolDetail({ call, result }: { call: ToolCall; result?: ToolMessage }) {
  const { t } = useTranslation()
  const parsed = result && (parseJson(result.output) ?? result.output)
  const printed = PRINTED.find(({ name }) => name === call.name && !call.fault)
  if (!printed) {
    return (
      <>
        <Fields value={call.input} />
        {result && (
          <Fields
            value={parsed}
            omit={[...Object.keys(call.input), 'success', 'done', 'refused', 'staged']}
          />
        )}
      </>
    )
  }

  const reply = isRecord(parsed) ? parsed : {}
  const body = printed.fields.map((field) => reply[field]).find((value) => value !== undefined)
  const text = linesOf(body)
  return (
    <div className="stack tool-detail">
      {call.name === 'terminal' && (
        <pre className="printed command">
          <VisibleText text={textOf(call.input.command)} />
        </pre>
      )}
      {text && <pre className="printed">{call.name === 'read_file' ? withGutter(text) : text}</pre>}
      {body !== undefined && !text && <p>{t(printed.empty)}</p>}
      {typeof reply.exit_code === 'number' && reply.exit_code !== 0 && (
        <p className="bad">{t('tools.exitCode', { code: reply.exit_code })}</p>
      )}
      {reply.truncated === true && <p>{t('tools.partial')}</p>}
      {textOf(reply.error) && <p className="bad verbatim">{textOf(reply.error)}</p>}
      {textOf(reply.note) && <p>{textOf(reply.note)}</p>}
      {reply.project_context !== undefined && (
        <>
          <p>{t('tools.folderRules')}</p>
          <pre className="printed">{linesOf(reply.project_context)}</pre>
        </>
      )}
    </div>
  )
}

/** The model gets "12|text". */
function withGutter(content: string) {
  return content.split('\n').map((line) => {
    const [number = '', ...rest] = line.split('|')
    return (
      <span key={number} className="numbered" data-line={number}>
        {rest.join('|')}
        {'\n'}
      </span>
    )
  })
}

/** Any value as labelled text. A field that has no label goes by its name. */
function Fields({ value, omit = [] }: { value: unknown; omit?: string[] }) {
  const { t } = useTranslation()
  const labels = new Map(Object.entries(t('tools.fields', { returnObjects: true })))
  if (Array.isArray(value)) return value.map((item, index) => <Fields key={index} value={item} />)
  if (!isRecord(value)) return <div className="verbatim">{String(value)}</div>
  const shown = Object.entries(value).filter(
    ([name, item]) => !omit.includes(name) && item !== null && [item].flat().length > 0,
  )
  return (
    <dl>
      {shown.map(([name, item]) => (
        <Fragment key={name}>
          <dt>{labels.get(name) ?? name.replaceAll('_', ' ')}</dt>
          <dd>
            <Fields value={item} />
          </dd>
        </Fragment>
      ))}
    </dl>
  )
}
