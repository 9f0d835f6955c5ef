import { Fragment } from 'react'
import { t } from '#renderer/lib'
import { VisibleText, WebLink } from '#renderer/ui'
import { detailsOf, type ToolCall, type ToolMessage } from '#shared/chat'
import { isRecord, parseJson, textOf } from '#shared/lib'
import { meantCall, splitMcpName } from '#shared/mcp'
import { SubTasks, Todos } from './work-lists.tsx'

/** Their row's sentence says all that their arguments would. */
const PRINTING_TOOLS = ['terminal', 'read_file', 'search_files']
const EMPTY = {
  output: 'tools.noOutput',
  text: 'tools.noOutput',
  file: 'tools.emptyFile',
  matches: 'tools.nothingFound',
} as const

export function ToolDetail({ call, result }: { call: ToolCall; result?: ToolMessage }) {
  const {
    printed,
    exitCode,
    isCut,
    error,
    note,
    folderRules = [],
    todos,
    tasks,
    links,
  } = result ? detailsOf(result) : {}
  if (todos) return <Todos todos={todos} />
  if (tasks) return <SubTasks tasks={tasks} />
  const meant = meantCall(call)
  if (!printed && !links && !result?.images && (call.fault || !PRINTING_TOOLS.includes(call.name))) {
    return (
      <>
        <Fields value={meant.input} />
        {result && (
          <Fields
            value={parseJson(result.output) ?? result.output}
            omit={[...Object.keys(call.input), 'success', 'done', 'refused', 'staged']}
          />
        )}
      </>
    )
  }

  return (
    <div className="stack tool-detail">
      {call.name === 'terminal' && (
        <pre className="printed command">
          <VisibleText text={textOf(call.input.command)} />
        </pre>
      )}
      {splitMcpName(meant.name) && <Fields value={meant.input} />}
      {links?.length === 0 && <p>{t('tools.nothingFound')}</p>}
      {links?.map(({ title, url }) => (
        <p key={url} className="clip">
          <WebLink href={url}>{title || url}</WebLink>
        </p>
      ))}
      {result?.images?.map(({ name, mediaType, data }, at) => (
        <img key={at} className="tool-image" alt={name} src={`data:${mediaType};base64,${data}`} />
      ))}
      {printed?.text && (
        <pre className="printed">{printed.kind === 'file' ? withGutter(printed.text) : printed.text}</pre>
      )}
      {printed?.text === '' && !result?.images && <p>{t(EMPTY[printed.kind])}</p>}
      {Boolean(exitCode) && <p className="bad">{t('tools.exitCode', { code: exitCode })}</p>}
      {isCut && <p>{t('tools.partial')}</p>}
      {error && <p className="bad verbatim">{error}</p>}
      {note && <p>{note}</p>}
      {folderRules.length > 0 && (
        <>
          <p>{t('tools.folderRules')}</p>
          <pre className="printed">{folderRules.join('\n')}</pre>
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
