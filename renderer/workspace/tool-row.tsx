import type { TFunction } from 'i18next'
import {
  BookOpen,
  Brain,
  CircleAlert,
  LoaderCircle,
  PencilLine,
  Search,
  Wrench,
  type LucideIcon,
} from 'lucide-react'
import { Fragment } from 'react'
import { useTranslation } from 'react-i18next'
import type { ToolCall, ToolMessage } from '#shared/chat.ts'
import { MEMORY_FILE_NAMES } from '#shared/memory-text.ts'
import { TOOL_NAMES, type ToolName } from '#shared/tool-names.ts'
import { isRecord, parseJson, textOf, valueAt } from '#shared/values.ts'
import { Fold } from '../ui/fold.tsx'

type Input = ToolCall['input']

/** Each tool's call as a sentence. It says what was asked; the receipts say what came of a write. */
const SENTENCES: Record<ToolName, { icon: LucideIcon; say(input: Input, t: TFunction): string }> = {
  terminal: { icon: Wrench, say: (_, t) => t('tools.other', { name: 'terminal' }) },
  read_file: { icon: Wrench, say: (_, t) => t('tools.other', { name: 'read_file' }) },
  write_file: { icon: Wrench, say: (_, t) => t('tools.other', { name: 'write_file' }) },
  patch: { icon: Wrench, say: (_, t) => t('tools.other', { name: 'patch' }) },
  search_files: { icon: Wrench, say: (_, t) => t('tools.other', { name: 'search_files' }) },
  session_search: { icon: Search, say: (_, t) => t('tools.searchSessions') },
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
      const [first] = [input.operations ?? input].flat()
      const action = valueAt(first, ['action'])
      const verb = action === 'create' || action === 'delete' ? action : 'change'
      return t(`tools.skill.${verb}`, { name: textOf(valueAt(first, ['name']) ?? input.name) })
    },
  },
}

export function ToolRow({
  call,
  result,
  running,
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
  const sentence = known ? SENTENCES[known].say(call.input, t) : t('tools.other', { name: call.name })
  const icon = result?.isError ? (
    <CircleAlert className="bad" />
  ) : !result && running ? (
    <LoaderCircle className="spin" />
  ) : (
    <Icon />
  )

  return (
    <Fold icon={icon} title={result?.isError ? t('tools.failed', { sentence }) : sentence}>
      <Fields value={call.input} />
      {result && (
        <Fields
          value={parseJson(result.output) ?? result.output}
          omit={[...Object.keys(call.input), 'success', 'done']}
        />
      )}
    </Fold>
  )
}

/** Any value as labelled text. */
function Fields({ value, omit = [] }: { value: unknown; omit?: string[] }) {
  if (Array.isArray(value)) return value.map((item, index) => <Fields key={index} value={item} />)
  if (!isRecord(value)) return <div className="verbatim">{String(value)}</div>
  const shown = Object.entries(value).filter(
    ([name, item]) => !omit.includes(name) && item !== null && [item].flat().length > 0,
  )
  return (
    <dl>
      {shown.map(([name, item]) => (
        <Fragment key={name}>
          <dt>{name.replaceAll('_', ' ')}</dt>
          <dd>
            <Fields value={item} />
          </dd>
        </Fragment>
      ))}
    </dl>
  )
}
