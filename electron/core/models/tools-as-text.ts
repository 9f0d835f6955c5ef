// For a model whose chat template has no tools. They are listed in the system text, and its calls are read from its
// text, in the tags that most open models are trained on.
import type { Entry, Part, Prompt } from './exchange.ts'
import { toolList } from './tool-list.ts'

const HOW_TO_CALL = `To use a tool, reply with a call in exactly this form:
<tool_call>[{"name": "tool_name", "arguments": {"argument": "value"}}]</tool_call>
When no tool is needed, answer in plain words.`
/** This goes last, since a small model follows the most recent instruction, and otherwise only claims to have acted. */
const WHEN_TO_CALL = `# Your reply
Answer a question in words, from what is written above. Anything else that the user asks for happens only if you call its tool: begin your reply with <tool_call>.`

const AFTER_RESULTS = '\n\nNow answer the user in words, or make the next call.'
/** A model that was not trained on tools repeats a failed call until the turn runs out of steps. */
const AFTER_FAILURE = '\n\nThat did not work. Do not make the same call again. Answer the user in words.'

function replyText(parts: Part[]): string {
  const calls = parts.flatMap((part) =>
    part.type === 'call' ? { name: part.name, arguments: part.input } : [],
  )
  const said = parts.flatMap((part) => (part.type === 'text' ? part.text : []))
  return [...said, ...(calls.length > 0 ? [`<tool_call>${JSON.stringify(calls)}</tool_call>`] : [])].join(
    '\n',
  )
}

type Result = Extract<Entry, { role: 'tool' }>

function resultsText(results: Result[]): string {
  const text = results.map(({ output }) => `<tool_response>${output}</tool_response>`).join('\n')
  return text + (results.every(({ isError }) => isError) ? AFTER_FAILURE : AFTER_RESULTS)
}

export function withToolsAsText(prompt: Prompt): Prompt {
  const { system, tools } = prompt
  if (tools.length === 0) return prompt
  const entries: Entry[] = []
  let results: Result[] = []
  for (const [at, entry] of prompt.entries.entries()) {
    if (entry.role === 'user') entries.push(entry)
    else if (entry.role === 'assistant')
      entries.push({ role: 'assistant', parts: [{ type: 'text', text: replyText(entry.parts) }] })
    else {
      results.push(entry)
      if (prompt.entries[at + 1]?.role === 'tool') continue
      entries.push({
        role: 'user',
        text: resultsText(results),
        images: results.flatMap(({ images }) => images ?? []),
      })
      results = []
    }
  }
  // These models mistake the <context> block for the user's words, so the first one moves to the system text.
  // Later ones stay in place, to keep the cache valid.
  const [first] = entries
  const context = first?.role === 'user' && first.text !== first.context ? first.context : undefined
  if (first?.role === 'user' && context)
    entries[0] = { ...first, text: first.text.slice(context.length).trimStart() }

  const parts = [`# Tools\n${toolList(tools)}`, HOW_TO_CALL, system, context, WHEN_TO_CALL]
  return { system: parts.filter(Boolean).join('\n\n'), tools: [], entries }
}
