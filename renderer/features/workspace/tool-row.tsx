import { createElement } from 'react'
import { say, t } from '#renderer/lib'
import './workspace.css'
import {
  Ban,
  BookOpen,
  Brain,
  CircleAlert,
  FilePen,
  FileSearch,
  FileText,
  LoaderCircle,
  PencilLine,
  Search,
  SquareTerminal,
  Wrench,
  type LucideIcon,
} from 'lucide-react'
import { Fold } from '#renderer/ui'
import { detailsOf, toolSentence, type ToolCall, type ToolMessage } from '#shared/chat'
import { EditDetail } from './edit-detail.tsx'
import { ToolDetail } from './tool-detail.tsx'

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
}

interface ToolRowProps {
  call: ToolCall
  result?: ToolMessage
  running: boolean
  profile: string
  sessionId: string
}

export function ToolRow({ call, result, running, profile, sessionId }: ToolRowProps) {
  const own = (!call.fault && Object.hasOwn(ICONS, call.name) && ICONS[call.name]) || Wrench
  const icon =
    result && detailsOf(result).refused ? (
      <Ban />
    ) : result?.isError ? (
      <CircleAlert className="bad" />
    ) : !result && running ? (
      <LoaderCircle className="spin" />
    ) : (
      createElement(own)
    )

  const notice = result && detailsOf(result).notice
  return (
    <>
      <Fold icon={icon} title={toolSentence(t, call, result)}>
        {result?.edit ? (
          <EditDetail profile={profile} sessionId={sessionId} callId={call.id} edit={result.edit} />
        ) : (
          <ToolDetail call={call} result={result} />
        )}
      </Fold>
      {notice && <p className="tool-notice warn small verbatim">{say(notice)}</p>}
    </>
  )
}
