import { acceptedHashes, memoryCallOf, refuseAgent, writeAsAgent } from '#core/changes'
import { excerpt, readMemory, showableEntries } from '#core/memory'
import { entriesNotIn, formatUsage } from '#shared/memory'
import { explain, failure, problem } from '#shared/problems'
import { replyTo, type Tool } from '../tool.ts'

const MAX_FAILURES = 3

const operation = {
  action: { type: 'string', enum: ['add', 'replace', 'remove'] },
  content: { type: 'string', description: 'The whole new entry.' },
  old_text: { type: 'string', description: 'Text found in exactly one entry.' },
}

/** A refusal may quote entries, and among them one that the scan keeps from the model. */
function withhold(text: string, entries: string[]): string {
  return entries.reduce(
    (rest, entry) => rest.replaceAll(excerpt(entry), '[left out by the safety scan]'),
    text,
  )
}

export const memoryTool: Tool = {
  writes: 'memory',
  define: ({ memoryTargets }) =>
    memoryTargets.length === 0
      ? undefined
      : {
          description:
            'Keep a fact for later sessions. replace swaps the whole entry that holds old_text. ' +
            'Room is limited: when it is full, shorten or remove entries and add the new one in a single operations list.',
          parameters: {
            type: 'object',
            properties: {
              target: { type: 'string', enum: memoryTargets },
              ...operation,
              operations: {
                type: 'array',
                description: 'Several changes, applied together or not at all.',
                items: {
                  type: 'object',
                  properties: {
                    action: operation.action,
                    content: { type: 'string' },
                    old_text: { type: 'string' },
                  },
                  required: ['action'],
                },
              },
            },
            required: ['target'],
          },
        },

  async run(input, { profile, session, settings, cause, turn, actor }) {
    if (session.ignoreRules) throw failure('memoryIgnored')
    const step = memoryCallOf(input)
    const write = { actor: actor ?? 'agent', settings, cause } as const

    // Calls of one reply count as one try, since the model has not yet seen any of them fail.
    const earlier = [...turn.failedMemorySteps].filter((failed) => failed < turn.step).length
    const gaveUp = problem('memoryGaveUp', { tries: MAX_FAILURES })
    if (earlier > MAX_FAILURES) turn.halt = gaveUp
    const outcome =
      earlier >= MAX_FAILURES
        ? await refuseAgent(profile, [step], gaveUp, write)
        : await writeAsAgent(profile, [step], write)
    if (outcome.status === 'refused') turn.failedMemorySteps.add(turn.step)
    else turn.failedMemorySteps.clear()

    const mustStop = turn.failedMemorySteps.size >= MAX_FAILURES
    const notes = [
      outcome.status === 'refused' &&
        outcome.held &&
        'The text is kept in a holding list that the user can see.',
      mustStop &&
        'Stop: make no more memory calls in this turn. Tell the user what was not saved, and answer them.',
    ].filter(Boolean)
    const reply = {
      ...replyTo(outcome),
      target: step.target,
      done: outcome.status !== 'refused' || mustStop,
      ...(notes.length > 0 && { note: notes.join(' ') }),
    }
    const { file } = await readMemory(profile, settings, step.target)
    if (!file.enabled || file.problem) return reply
    const shown = showableEntries(file.entries, await acceptedHashes(profile).catch(() => []))
    return {
      ...reply,
      ...(outcome.status === 'refused' && {
        error: withhold(explain(outcome.problem), entriesNotIn(file.entries, shown)),
      }),
      usage: formatUsage(file.chars, file.limit),
      entry_count: file.entries.length,
      current_entries: shown,
    }
  },
}
