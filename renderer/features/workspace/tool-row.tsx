import { createElement } from 'react'
import { readingOf } from '#renderer/features/sessions'
import { say, t } from '#renderer/lib'
import './workspace.css'
import {
  Activity,
  Ban,
  BookOpen,
  Brain,
  CalendarClock,
  CircleAlert,
  Eye,
  FilePen,
  FileSearch,
  FileText,
  Globe,
  ListChecks,
  LoaderCircle,
  MessageCircleQuestionMark,
  PencilLine,
  Plug,
  Search,
  Split,
  SquareTerminal,
  Wrench,
  type LucideIcon,
} from 'lucide-react'
import { Fold } from '#renderer/ui'
import { detailsOf, shownName, toolSentence, type ToolCall, type ToolMessage } from '#shared/chat'
import { lastLines } from '#shared/lib'
import { splitMcpName } from '#shared/mcp'
import type { ToolProgress } from '#shared/tools'
import { EditDetail } from './edit-detail.tsx'
import { ToolDetail } from './tool-detail.tsx'
import { SubTasks } from './work-lists.tsx'

const ICONS: Record<string, LucideIcon> = {
  terminal: SquareTerminal,
  read_file: FileText,
  write_file: FilePen,
  patch: FilePen,
  search_files: FileSearch,
  session_search: Search,
  memory: Brain,
  skills_list: Search,
  skill_view: BookOpen,
  skill_manage: PencilLine,
  process: Activity,
  web_search: Globe,
  web_extract: Globe,
  vision_analyze: Eye,
  todo: ListChecks,
  clarify: MessageCircleQuestionMark,
  delegate_task: Split,
  cronjob: CalendarClock,
  tool_search: Plug,
}

interface ToolRowProps {
  call: ToolCall
  result?: ToolMessage
  running: boolean
  progress?: ToolProgress
  profile: string
  sessionId: string
}

export function ToolRow({ call, result, running, progress, profile, sessionId }: ToolRowProps) {
  const name = shownName(call)
  const own = splitMcpName(name) ? Plug : (!call.fault && Object.hasOwn(ICONS, name) && ICONS[name]) || Wrench
  const icon =
    result && (detailsOf(result).refused || result.details?.stopped) ? (
      <Ban />
    ) : result?.isError ? (
      <CircleAlert className="bad" />
    ) : !result && running ? (
      <LoaderCircle className="spin" />
    ) : (
      createElement(own)
    )

  const notice = result && detailsOf(result).notice
  const { openCalls } = readingOf({ profile, sessionId })
  return (
    <>
      <Fold
        icon={icon}
        title={toolSentence(t, call, result)}
        startsOpen={openCalls.has(call.id)}
        onToggle={(open) => (open ? openCalls.add(call.id) : openCalls.delete(call.id))}
      >
        {result?.edit ? (
          <EditDetail profile={profile} sessionId={sessionId} callId={call.id} edit={result.edit} />
        ) : (
          <ToolDetail call={call} result={result} />
        )}
      </Fold>
      {notice && (
        <p className={`tool-notice small verbatim ${name === 'clarify' ? 'muted' : 'warn'}`}>{say(notice)}</p>
      )}
      {!result && progress && <Progress progress={progress} />}
    </>
  )
}

const LIVE_LINES = 8

function Progress({ progress: { status, output, tasks } }: { progress: ToolProgress }) {
  return (
    <div className="tool-notice stack muted">
      {status && <p className="small">{say(status)}</p>}
      {output && (
        <pre className="printed live" aria-label={t('work.liveOutput')}>
          {lastLines(output, LIVE_LINES)}
        </pre>
      )}
      {tasks && <SubTasks tasks={tasks} />}
    </div>
  )
}
