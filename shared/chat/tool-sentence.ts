// Each tool's call as a sentence, for the window and the terminal alike.
import type { TFunction } from 'i18next'
import { oneLine, recordOf, textOf } from '#shared/lib'
import { MEMORY_FILE_NAMES } from '#shared/memory'
import { detailsOf } from './tool-details.ts'
import type { ToolCall, ToolMessage } from './types.ts'

type Say = (input: ToolCall['input'], t: TFunction, result?: ToolMessage) => string

const sayEdit: Say = ({ path }, t, result) => {
  const verb = !result?.edit ? 'asked' : result.edit.before === null ? 'created' : 'changed'
  return t(`tools.file.${verb}`, { path: textOf(path) })
}

/** For the tools whose words depend on the call. Any other has one text under `tools.sentences`, filled with its arguments. */
const SENTENCES: Record<string, Say> = {
  terminal({ command }, t, result) {
    const ran = result && detailsOf(result).printed
    return t(ran ? 'tools.terminal.done' : 'tools.terminal.asked', { command: oneLine(textOf(command)) })
  },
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

function sentenceOf(t: TFunction, { name, input, fault }: ToolCall, result?: ToolMessage): string {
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
  return t(detailsOf(result).refused ? 'tools.refused' : 'tools.failed', { sentence })
}
