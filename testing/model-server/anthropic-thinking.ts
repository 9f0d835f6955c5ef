// Anthropic's preserved thinking: each signature is bound to its text, its model and all that came before it.
import { createHash } from 'node:crypto'
import type { Rule } from './rule.ts'

const BINDING_BETA = 'thinking-binding-controls-2026-08-01'
const PREFIX_CHECK =
  'https://platform.claude.com/docs/en/build-with-claude/preserved-thinking/fix-bound-to-a-different-conversation.md'

export const blocksOf = (content) =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? [])
export const isThinking = ({ type }) => type === 'thinking' || type === 'redacted_thinking'

/** Key order, cache marks and the spelling of text are no part of the content. */
function canonical(key, value) {
  if (key === 'cache_control') return undefined
  if (key === 'content' && typeof value === 'string') return blocksOf(value)
  if (value?.constructor !== Object) return value
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)))
}

/** Each thinking block, with a hash of the other content before it, and the kinds that precede it in its message. */
function thinkingIn({ system, tools = [], messages }) {
  if (!messages.some(({ content }) => blocksOf(content).some(isThinking))) return []
  const hash = createHash('sha256').update(JSON.stringify([blocksOf(system), tools], canonical))
  return messages.flatMap(({ role, content }, message) => {
    let place = ''
    return blocksOf(content).flatMap((block, index) => {
      const path = `messages.${message}.content.${index}`
      if (block.type === 'thinking')
        return [{ ...block, path, message, place, prefix: hash.copy().digest('hex') }]
      if (!isThinking(block)) {
        place += `${block.type} `
        hash.update(JSON.stringify([role, block], canonical))
      }
      return []
    })
  })
}

/** The API drops another model's blocks without an error. */
const readableIn = ({ body, model }, issued) =>
  thinkingIn(body)
    .map((block) => ({ ...block, made: issued.thinking.get(block.signature) }))
    .filter(({ made }) => made?.model === model)

const hasNewPrefix = ({ prefix, made }) => prefix !== made.prefix

function followsGap({ made }, at, blocks) {
  const sent = new Set(blocks.slice(0, at).map(({ signature }) => signature))
  const oldest = made.earlier.findIndex((signature) => sent.has(signature))
  return oldest >= 0 && made.earlier.slice(oldest).some((signature) => !sent.has(signature))
}

/** Signs the thinking that follows `written`, the reply's blocks so far. */
export function signThinking(thinking, written, { body, model }, issued) {
  const signature = `signed-${issued.nextNumber()}`
  const reply = { role: 'assistant', content: [...written, { type: 'thinking', signature }] }
  const { prefix, place } = thinkingIn({ ...body, messages: [...body.messages, reply] }).at(-1)
  const sent = readableIn({ body, model }, issued)
  const droppedFrom = sent.findIndex((block, at) => hasNewPrefix(block) || followsGap(block, at, sent))
  const kept = droppedFrom < 0 ? sent : sent.slice(0, droppedFrom)
  const earlier = [...kept, ...written.filter(isThinking)].map((block) => block.signature)
  issued.thinking.set(signature, { thinking, model, prefix, place, earlier })
  return signature
}

const unbound = (name, fails): Rule => ({
  name,
  source: PREFIX_CHECK,
  *breaches(request, { issued }) {
    if (request.body.thinking?.block_binding?.prefix_mismatch_behavior === 'drop_block') return
    for (const { path } of readableIn(request, issued).filter(fails))
      yield `${path}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation. Remove the block, or set \`thinking.block_binding.prefix_mismatch_behavior\` to "drop_block".`
  },
})

export const thinkingRules: Rule[] = [
  {
    name: 'block_binding without beta',
    source: PREFIX_CHECK,
    *breaches({ body, headers }) {
      const betas = [headers['anthropic-beta'], body.anthropic_beta].join()
      if (body.thinking?.block_binding && !betas.includes(BINDING_BETA))
        yield 'thinking.block_binding: Extra inputs are not permitted'
    },
  },
  {
    name: 'thinking signature',
    source: 'https://github.com/anthropics/anthropic-sdk-python/issues/1598',
    *breaches({ body }, { issued }) {
      for (const { path, signature, thinking = '' } of thinkingIn(body))
        if (issued.thinking.get(signature)?.thinking !== thinking)
          yield `${path}: Invalid \`signature\` in \`thinking\` block`
    },
  },
  {
    name: 'thinking regrouped',
    source: 'https://github.com/anthropics/anthropic-sdk-python/issues/1598',
    *breaches(request, { issued }) {
      const blocks = readableIn(request, issued)
      for (const [at, { path, message, place, signature, made }] of blocks.entries()) {
        const before = blocks[at - 1]
        const isSwapped = before?.message === message && before.made.earlier.includes(signature)
        if (isSwapped || place !== made.place)
          yield `${path}: \`thinking\` or \`redacted_thinking\` blocks in the latest assistant message cannot be modified. These blocks must remain as they were in the original response.`
      }
    },
  },
  unbound('thinking prefix changed', hasNewPrefix),
  unbound('thinking left out', followsGap),
]
