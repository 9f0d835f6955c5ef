import './workspace.css'
import type { TFunction } from 'i18next'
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
import type { ToolCall, ToolMessage } from '#shared/chat.ts'
import { MEMORY_FILE_NAMES } from '#shared/memory-text.ts'
import { TOOL_NAMES, type ToolName } from '#shared/tool-names.ts'
import { oneLine } from '#shared/text.ts'
import { parseJson, textOf, valueAt } from '#shared/values.ts'
import { Fold } from '../ui/fold.tsx'
import { EditDetail } from './edit-detail.tsx'
import { ToolDetail } from './tool-detail.tsx'

type Input = ToolCall['input']

function sayEdit({ path }: Input, t: TFunction, result?: ToolMessage): string {
  const verb = !result?.edit ? 'asked' : result.edit.before === null ? 'created' : 'changed'
  return t(`tools.file.${verb}`, { path: textOf(path) })
}

/** Each tool's call as a sentence. It says what was asked; the receipts say what came of a write. */
const SENTENCES: Record<
  ToolName,
  { icon: LucideIcon; say(input: Input, t: TFunction, result?: ToolMessage): string }
> = {
  terminal: {
    icon: SquareTerminal,
    say({ command }, t, result) {
      const ran = result && valueAt(parseJson(result.output), ['exit_code']) !== undefined
      return t(ran ? 'tools.terminal.done' : 'tools.terminal.asked', { command: oneLine(textOf(command)) })
    },
  },
  read_file: { icon: FileText, say: ({ path }, t) => t('tools.readFile', { path: textOf(path) }) },
  write_file: { icon: FilePen, say: sayEdit },
  patch: { icon: FilePen, say: sayEdit },
  search_files: {
    icon: FileSearch,
    say: ({ pattern, target }, t) =>
      t(target === 'files' ? 'tools.searchNames' : 'tools.searchText', { pattern: textOf(pattern) }),
  },
  session_search: {
    icon: Search,
    say: ({ query }, t) =>
      textOf(query) ? t('tools.searchSessionsFor', { query: textOf(query) }) : t('tools.searchSessions'),
  },
  memory: {
    icon: Brain,
    say({ action, target }, t) {
      const verb = action === 'add' || action === 'remove' ? action : 'change'
      return t(`tools.memory.${verb}`, { file: MEMORY_FILE_NAMES[target === 'user' ? 'user' : 'memory'] })
    },
  },
  skills_list: {
    icon: Search,
    say: ({ query }, t) =>
      textOf(query) ? t('tools.searchSkills', { query: textOf(query) }) : t('tools.listSkills'),
  },
  skill_view: {
    icon: BookOpen,
    say: ({ name, file_path }, t) =>
      t(file_path ? 'tools.readSkillFile' : 'tools.readSkill', {
        name: textOf(name),
        file: textOf(file_path),
      }),
  },
  skill_manage: {
    icon: PencilLine,
    say(input, t) {
      const listed = [input.operations ?? []].flat()
      const operations = listed.length > 0 ? listed : [input]
      const names = [
        ...new Set(operations.map((each) => textOf(valueAt(each, ['name']) ?? input.name))),
      ].filter(Boolean)
      if (names.length > 1) return t('tools.skill.several', { names: names.join(', ') })
      if (names.length === 0) return t('tools.skill.unnamed')
      const action = valueAt(operations[0], ['action'])
      const verb = action === 'create' || action === 'delete' ? action : 'change'
      return t(`tools.skill.${verb}`, { name: names[0] })
    },
  },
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
  const known = TOOL_NAMES.find((name) => name === call.name && !call.fault)
  const Icon = known ? SENTENCES[known].icon : Wrench
  const sentence = known ? SENTENCES[known].say(call.input, t, result) : t('tools.other', { name: call.name })
  const refused = result?.isError && valueAt(parseJson(result.output), ['refused']) === true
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
    <Fold
      icon={icon}
      title={result?.isError ? t(refused ? 'tools.refused' : 'tools.failed', { sentence }) : sentence}
    >
      {result?.edit ? (
        <EditDetail profile={profile} sessionId={sessionId} callId={call.id} edit={result.edit} />
      ) : (
        <ToolDetail call={call} result={result} />
      )}
    </Fold>
  )
}
