// A question from the agent, or a server's request for input, one field at a time.
import { switchOf } from '#shared/lib'
import type { FormField, FormValues, PermissionAnswer, Question } from '#shared/permissions'
import { Prompt } from './prompt.ts'
import { noteRow } from './rows.ts'
import { paragraph, stack, t } from './text.ts'
import { bold, caution } from './theme.ts'
import { Transcript } from './transcript.ts'

type Value = FormValues[string]

/** Undefined if the text is no answer to this field. A choice may be given by its number. */
function valueOf({ type, choices = [], isOpen }: FormField, typed: string): Value | undefined {
  if (type === 'boolean') return switchOf(typed)
  if (type === 'number') return Number.isFinite(Number(typed)) ? Number(typed) : undefined
  const pick = (word: string) =>
    choices.find(({ value, label }, at) => [String(at + 1), value, label].includes(word))?.value ??
    (isOpen || choices.length === 0 ? word : undefined)
  if (type === 'text') return pick(typed)
  const picked = typed.split(/\s*,\s*/).map(pick)
  return picked.every((one) => one !== undefined) ? picked : undefined
}

function howToAnswer({ type, choices, isOpen, initial }: FormField): string {
  const ways = {
    boolean: 'yes or no',
    number: 'a number',
    several: 'numbers, with commas between',
    text: choices ? 'a number' : 'your answer',
  }
  return `Type ${ways[type]}${choices && isOpen ? ', or your own answer' : ''}${initial === undefined ? '' : ` (${String(initial)})`}`
}

export async function askForm(
  { transcript, prompt }: { transcript: Transcript; prompt: Prompt },
  { server, message, fields }: Question & { kind: 'form' },
  signal: AbortSignal,
): Promise<PermissionAnswer> {
  if (server)
    transcript.print(
      stack(paragraph(t('work.serverAsks', { server }), bold, caution('? ')), paragraph(message)),
    )
  if (fields.length === 0)
    return (await prompt.ask(
      'Go on?',
      [
        { key: 'y', label: 'Yes', answer: true },
        { key: 'n', label: 'No', answer: false },
      ],
      signal,
    ))
      ? { values: {} }
      : 'deny'
  const values: FormValues = {}
  for (const field of fields) {
    const { name, label, hint, choices = [], initial, isRequired } = field
    transcript.print(
      stack(
        paragraph(label, bold, caution('? ')),
        hint && noteRow(hint),
        ...choices.map((choice, at) => paragraph(`${at + 1}. ${choice.label}`)),
      ),
    )
    await transcript.caughtUp()
    let value: Value | undefined
    for (let isAnswered = false; !isAnswered;) {
      const typed = await prompt.askForText(howToAnswer(field), signal)
      if (typed === undefined) return 'deny'
      value = typed ? valueOf(field, typed) : initial
      isAnswered = value !== undefined || (!typed && !isRequired)
    }
    if (value !== undefined) values[name] = value
  }
  return { values }
}
