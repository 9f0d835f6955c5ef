// From a model's answer to the reply that is stored.
import { randomBytes } from 'node:crypto'
import type { AssistantMessage, ModelMessage, ToolCall, ToolDefinition } from '#shared/chat'
import { oneLine } from '#shared/lib'
import { problem } from '#shared/problems'
import type { Part } from '../exchange.ts'
import { PORTABLE_ID } from '../prompt.ts'
import { joinParts } from '../signed-parts.ts'
import { repairArguments } from './arguments.ts'
import { jsonCalls, readCalls } from './text-calls.ts'
import type { TextSorter } from './text-sorter.ts'

interface Asked {
  tools: ToolDefinition[]
  messages: readonly ModelMessage[]
}
type Reading = Pick<AssistantMessage, 'text' | 'reasoning' | 'calls' | 'stop' | 'problem'>

export const newCallId = () => `call_${randomBytes(12).toString('hex')}`

function finishCalls(calls: ToolCall[], isCutOff: boolean, { tools, messages }: Asked): ToolCall[] {
  const usedIds = new Set(messages.flatMap((message) => (message.role === 'tool' ? [message.callId] : [])))
  return calls.map(({ id: given, name, input, fault }, index) => {
    // Some servers number each reply's calls from zero. An id must be unique, and valid for every provider.
    const id = PORTABLE_ID.test(given) && !usedIds.has(given) ? given : newCallId()
    usedIds.add(id)
    // Arguments that were cut off before they began look like none at all.
    if (isCutOff && index === calls.length - 1 && Object.keys(input).length === 0)
      return { id, name, input, fault: 'cut-off' }
    if (fault) return { id, name, input: {}, fault }
    return { id, name, input: repairArguments(input, tools.find((tool) => tool.name === name)?.parameters) }
  })
}

/** Compares letters only, since a tool's result has its text escaped and its lines numbered. */
const lettersOf = (text: string) => text.replace(/\\[nrt]|\P{L}/gu, '')

/** Call markup that the model quotes from a file or from the user is not a call. */
function isQuoted(callText: string, { messages }: Asked): boolean {
  const [call = ''] = callText.split(/(?<=<\/tool_call>|<\/function>)/).map(lettersOf)
  return messages.some(
    (message) => message.role !== 'assistant' && lettersOf(textsOf(message)).includes(call),
  )
}

function textsOf(message: Exclude<ModelMessage, AssistantMessage>): string {
  if (message.role === 'tool') return message.output
  const files = (message.attachments ?? []).map((file) => (file.kind === 'text' ? file.text : ''))
  return [message.context, ...files, message.text].join('\n')
}

/** Whether the reply only repeats our <context> block, perhaps with the user's words after it. */
function isEcho(text: string, hadTags: boolean, { messages }: Asked): boolean {
  const last = messages.at(-1)
  if (last?.role !== 'user' || !last.context) return false
  const echoes = [last.context, `${last.context} ${last.text}`, ...(hadTags ? [last.text] : [])]
  return echoes.some((echo) => oneLine(echo) === oneLine(text))
}

/** Parses the call markup that the sorter held back. `calls` is undefined if a call is unreadable. */
function callsInText(sorter: TextSorter, asked: Asked): { calls?: ToolCall[]; text: string } {
  const { callText, text } = sorter
  if (!callText) {
    const bare = /"(arguments|parameters)"/.test(text) && !isQuoted(text, asked) ? jsonCalls(text) : undefined
    const isCall = bare?.length && bare.every(({ name }) => asked.tools.some((tool) => tool.name === name))
    return isCall ? { calls: bare, text: '' } : { calls: [], text }
  }
  const read = isQuoted(callText, asked) ? { calls: [], words: callText } : readCalls(callText)
  // Words after a call were written without its result, so they are not kept.
  if (read && (read.calls.length > 0 || !read.words)) return { calls: read.calls, text: text.trimEnd() }
  sorter.giveBackCalls()
  return { calls: read?.calls, text: sorter.text }
}

/** `isAsWritten` is false where text was moved or dropped, so that the parts no longer describe the reply. */
export function readReply(
  parts: Part[],
  isCutOff: boolean,
  sorter: TextSorter,
  asked: Asked,
): Reading & { isAsWritten: boolean } {
  const written = joinParts(parts)
  const made = parts.filter((part) => part.type === 'call')
  if (made.length > 0 || asked.tools.length === 0) sorter.giveBackCalls()
  const found = made.length > 0 ? { calls: made, text: sorter.text } : callsInText(sorter, asked)

  // Some templates open the reasoning themselves, so that only its end is in the text.
  const [, thought, rest] =
    (!written.reasoning && /^((?:(?!<think>)[^`])*)<\/think>\s*\n([^]*)$/.exec(found.text)) || []
  const answer = isEcho(rest ?? found.text, sorter.hasEchoed, asked) ? '' : (rest ?? found.text)
  const isAsWritten = !sorter.hasSorted && answer === sorter.text && !sorter.callText
  const calls = finishCalls(found.calls ?? [], isCutOff, asked)
  return {
    isAsWritten,
    text: isAsWritten ? written.text : answer,
    reasoning: written.reasoning || (sorter.reasoning + (thought ?? '')).trim() || undefined,
    calls,
    stop: calls.length > 0 ? 'tools' : isCutOff ? 'length' : found.calls ? 'done' : 'failed',
    ...(!found.calls && !isCutOff && { problem: problem('callUnreadable') }),
  }
}
