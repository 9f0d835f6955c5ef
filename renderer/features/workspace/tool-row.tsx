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
import { useTranslation } from 'react-i18next'
import { Fold } from '#renderer/ui/fold.tsx'
import type { ToolCall, ToolMessage } from '#shared/chat'
import { knownTool, toolSentence, wasRefused, type ToolName } from '#shared/tools'
import { EditDetail } from './edit-detail.tsx'
import { ToolDetail } from './tool-detail.tsx'

const ICONS: Record<ToolName, LucideIcon> = {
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

export function ToolRow({
  call,
  result,
  running,
  profile,
  sessionId,
}: {
  call: ToolCall
  result?: ToolMessage
  running: boolean
  profile: string
  sessionId: string
}) {
  const { t } = useTranslation()
  const known = knownTool(call)
  const Icon = known ? ICONS[known] : Wrench
  const refused = wasRefused(result)
  const icon = refused ? (
    <Ban />
  ) : result?.isError ? (
    <CircleAlert className="bad" />
  ) : !result && running ? (
    <LoaderCircle className="spin" />
  ) : (
    <Icon />
  )

  return (
    <Fold icon={icon} title={toolSentence(t, call, result)}>
      {result?.edit ? (
        <EditDetail profile={profile} sessionId={sessionId} callId={call.id} edit={result.edit} />
      ) : (
        <ToolDetail call={call} result={result} />
      )}
    </Fold>
  )
}
