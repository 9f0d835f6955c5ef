// Each tool's call as a sentence, for the window and the terminal alike.
import type { TFunction } from 'i18next'
import type { ToolCall, ToolMessage } from '#shared/chat'
import { oneLine, parseJson, textOf, valueAt } from '#shared/lib'
import { MEMORY_FILE_NAMES } from '#shared/memory'
import { TOOL_NAMES, type ToolName } from './names.ts'

type Say = (input: ToolCall['input'], t: TFunction, result?: ToolMessage) => string

const sayEdit: Say = ({ path }, t, result) => {
  const verb = !result?.edit ? 'asked' : result.edit.before === null ? 'created' : 'changed'
  return t(`tools.file.${verb}`, { path: textOf(path) })
}

const SENTENCES: Record<ToolName, Say> = {
  terminal({ command }, t, result) {
    const ran = result && valueAt(parseJson(result.output), ['exit_code']) !== undefined
    return t(ran ? 'tools.terminal.done' : 'tools.terminal.asked', { command: oneLine(textOf(command)) })
  },
  read_file: ({ path }, t) => t('tools.readFile', { path: textOf(path) }),
  write_file: sayEdit,
  patch: sayEdit,
  search_files: ({ pattern, target }, t) =>
    t(target === 'files' ? 'tools.searchNames' : 'tools.searchText', { pattern: textOf(pattern) }),
  session_search: ({ query }, t) =>
    textOf(query) ? t('tools.searchSessionsFor', { query: textOf(query) }) : t('tools.searchSessions'),
  memory({ action, target }, t) {
    const verb = action === 'add' || action === 'remove' ? action : 'change'
    return t(`tools.memory.${verb}`, { file: MEMORY_FILE_NAMES[target === 'user' ? 'user' : 'memory'] })
  },
  skills_list: ({ query }, t) =>
    textOf(query) ? t('tools.searchSkills', { query: textOf(query) }) : t('tools.listSkills'),
  skill_view: ({ name, file_path }, t) =>
    t(file_path ? 'tools.readSkillFile' : 'tools.readSkill', { name: textOf(name), file: textOf(file_path) }),
  skill_manage(input, t) {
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
}

export const knownTool = (call: ToolCall) => TOOL_NAMES.find((name) => name === call.name && !call.fault)

export const wasRefused = (result?: ToolMessage) =>
  result?.isError === true && valueAt(parseJson(result.output), ['refused']) === true

/** It says what was asked; the receipts say what came of a write. */
export function toolSentence(t: TFunction, call: ToolCall, result?: ToolMessage): string {
  const known = knownTool(call)
  const sentence = known ? SENTENCES[known](call.input, t, result) : t('tools.other', { name: call.name })
  return result?.isError ? t(wasRefused(result) ? 'tools.refused' : 'tools.failed', { sentence }) : sentence
}
