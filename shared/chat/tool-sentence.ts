// Each tool's call as a sentence, for the window and the terminal alike.
import type { TFunction } from 'i18next'
import { oneLine, recordOf, switchOf, textOf, truncate } from '#shared/lib'
import { meantCall, splitMcpName } from '#shared/mcp'
import { TARGET_NAMES } from '#shared/memory'
import type { SubTask } from '#shared/tools'
import { detailsOf } from './tool-details.ts'
import type { ToolCall, ToolMessage } from './types.ts'

type Say = (input: ToolCall['input'], t: TFunction, result?: ToolMessage) => string

const sayEdit: Say = ({ path }, t, result) => {
  const verb = !result?.edit ? 'asked' : result.edit.before === null ? 'created' : 'changed'
  return t(`tools.file.${verb}`, { path: textOf(path) })
}

/** For the tools whose words depend on the call. Any other has one text under `tools.sentences`, filled with its arguments. */
const SENTENCES: Record<string, Say> = {
  terminal({ command, background }, t, result) {
    const verb = !(result && detailsOf(result).printed) ? 'asked' : switchOf(background) ? 'started' : 'done'
    return t(`tools.terminal.${verb}`, { command: oneLine(textOf(command)) })
  },
  process({ action }, t) {
    const verbs = {
      list: 'list',
      wait: 'wait',
      kill: 'kill',
      write: 'write',
      submit: 'write',
      close: 'write',
    } as const
    return t(`tools.process.${Object.entries(verbs).find(([name]) => name === action)?.[1] ?? 'read'}`)
  },
  web_extract: ({ urls }, t) =>
    t('tools.readPages', {
      urls: [urls]
        .flat()
        .map((url) => textOf(recordOf(url).url ?? url).replace(/^https?:\/\//, ''))
        .join(', '),
    }),
  vision_analyze: ({ image_url }, t) => t('tools.look', { image: truncate(textOf(image_url), 120) }),
  todo(_, t, result) {
    const todos = result?.details?.todos?.filter(({ status }) => status !== 'cancelled')
    return todos
      ? t('tools.planAt', {
          done: todos.filter(({ status }) => status === 'completed').length,
          total: todos.length,
        })
      : t('tools.plan')
  },
  clarify: ({ question, questions }, t) =>
    t('tools.asked', { question: oneLine(textOf(question ?? recordOf([questions].flat()[0]).question)) }),
  delegate_task({ goal, tasks }, t) {
    const goals = Array.isArray(tasks) && tasks.length > 0 ? tasks.map((task) => recordOf(task).goal) : [goal]
    return goals.length > 1
      ? t('tools.delegatedSeveral', { tasks: goals.length })
      : t('tools.delegated', { goal: oneLine(textOf(goals[0])) })
  },
  cronjob: ({ action, name, job_id }, t) =>
    t(`tools.job.${action === 'list' || action === 'create' ? action : 'change'}`, {
      name: textOf(name ?? job_id),
    }).trim(),
  tool_search: ({ query, server }, t) => t('tools.searchTools', { query: textOf(query) || textOf(server) }),
  write_file: sayEdit,
  patch: sayEdit,
  search_files: ({ pattern, target }, t) =>
    t(target === 'files' ? 'tools.searchNames' : 'tools.searchText', { pattern: textOf(pattern) }),
  session_search: ({ query }, t) =>
    textOf(query) ? t('tools.searchSessionsFor', { query: textOf(query) }) : t('tools.searchSessions'),
  memory({ action, target, query }, t) {
    if (action === 'search') return t('tools.searchNotes', { query: textOf(query) })
    const verb = action === 'add' || action === 'remove' ? action : 'change'
    return t(`tools.memory.${verb}`, {
      file: TARGET_NAMES[target === 'user' || target === 'notes' ? target : 'memory'],
    })
  },
  skills_list: ({ query }, t) =>
    textOf(query) ? t('tools.searchSkills', { query: textOf(query) }) : t('tools.listSkills'),
  skill_view: ({ name, file_path }, t) =>
    t(file_path ? 'tools.readSkillFile' : 'tools.readSkill', { name: textOf(name), file: textOf(file_path) }),
  skill_manage(input, t) {
    const listed = [input.operations ?? []].flat().map(recordOf)
    const operations = listed.length > 0 ? listed : [input]
    const names = [...new Set(operations.map((each) => textOf(each.name ?? input.name)))].filter(Boolean)
    if (names.length > 1) return t('tools.skill.several', { names: names.join(', ') })
    if (names.length === 0) return t('tools.skill.unnamed')
    const action = operations[0]?.action
    const verb = action === 'create' || action === 'delete' ? action : 'change'
    return t(`tools.skill.${verb}`, { name: names[0] })
  },
}

/** Newer versions of Hermes add a word to three tools' names. */
export const shownName = (call: ToolCall) =>
  meantCall(call).name.replace(/^(process|cronjob)_manage$|^(todo)_list$/, '$1$2')

function sentenceOf(t: TFunction, call: ToolCall, result?: ToolMessage): string {
  const [name, { input, fault }] = [shownName(call), call]
  const served = splitMcpName(name)
  if (served)
    return t(result && !detailsOf(result).refused ? 'tools.served' : 'tools.askedServer', {
      server: served.server,
      tool: served.tool.replaceAll('_', ' '),
    })
  const say = !fault && Object.hasOwn(SENTENCES, name) && SENTENCES[name]
  if (say) return say(input, t, result)
  if (fault || !Object.hasOwn(t('tools.sentences', { returnObjects: true }), name))
    return t('tools.other', { name })
  return t(`tools.sentences.${name}`, { defaultValue: '', replace: input })
}

/** Describes what the call asked for; the outcome of a write is in its receipt. */
export function toolSentence(t: TFunction, call: ToolCall, result?: ToolMessage): string {
  const sentence = sentenceOf(t, call, result)
  if (!result?.isError) return sentence
  if (result.details?.stopped) return t('chat.stoppedStep', { sentence })
  return t(detailsOf(result).refused ? 'tools.refused' : 'tools.failed', { sentence })
}

/** For a sub-agent's call, of whose result only the outcome is kept. */
export function stepSentence(t: TFunction, { outcome, ...call }: SubTask['steps'][number]): string {
  const sentence = sentenceOf(t, call)
  return outcome === 'failed' || outcome === 'refused' ? t(`tools.${outcome}`, { sentence }) : sentence
}
