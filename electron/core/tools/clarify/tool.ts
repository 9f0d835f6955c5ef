import { z } from 'zod'
import { askForValues } from '#core/permissions'
import { recordOf, valueAt } from '#shared/lib'
import type { FormField } from '#shared/permissions'
import { attempt, Failure, phrase } from '#shared/problems'
import { flag, oneOrMore, unlisted } from '../fields.ts'
import { defineTool } from '../tool.ts'

const text = z.string().trim().min(1).max(4000)
const question = z.object({
  question: text,
  choices: oneOrMore(text).nullish().describe('Up to 4. The user can always answer otherwise.'),
  multi_select: unlisted(flag),
})

function fieldOf(
  { question: label, choices, multi_select }: z.output<typeof question>,
  at: number,
): FormField {
  const offered = choices?.length ? choices.map((choice) => ({ value: choice, label: choice })) : undefined
  return {
    name: String(at),
    label,
    type: multi_select && offered ? 'several' : 'text',
    choices: offered,
    isOpen: true,
    isRequired: true,
  }
}

export const clarifyTool = defineTool({
  name: 'clarify',
  toolset: 'clarify',
  effects: ['ask'],
  isExtra: true,
  description:
    'Ask the user, and wait. Only for a choice that is theirs, or a fact that you cannot find out.',
  input: z.preprocess(
    (call) => ({ question: valueAt([recordOf(call).questions].flat()[0], ['question']), ...recordOf(call) }),
    question.extend({ questions: unlisted(z.array(question).max(5)) }),
  ),

  async run({ questions, ...single }, context) {
    const asked = questions?.length ? questions : [single]
    const form = { message: '', fields: asked.map(fieldOf) }
    const answer = await attempt(() =>
      askForValues(context, form, context.settings.config.agent.clarify_timeout),
    )
    if (!answer.ok) {
      if (answer.problem.code !== 'permissionDenied' && answer.problem.code !== 'permissionExpired')
        throw new Failure(answer.problem)
      const note = 'The user gave no answer. Use your judgement, and say what you assumed.'
      return {
        content: { success: true, question: single.question, user_response: null, note },
        details: { notice: phrase('questionUnanswered') },
      }
    }
    const responses = asked.map((one, at) => ({
      question: one.question,
      choices_offered: one.choices ?? null,
      user_response: answer.value[at] ?? null,
    }))
    const said = responses.map(({ user_response }) => [user_response].flat().join(', ')).join(' · ')
    return {
      content: { success: true, ...(responses.length === 1 ? responses[0] : { responses }) },
      details: { notice: phrase('questionAnswered', { text: said }) },
    }
  },
})
