// A question about a command, a write or a guard, in the terminal.
import type { Permission, PermissionAnswer, Question } from '#shared/permissions'
import { editDiff } from './diff.ts'
import { Prompt, type Choice } from './prompt.ts'
import { noteRow } from './rows.ts'
import { exact, hang, paragraph, stack, t, type Block } from './text.ts'
import { bad, bold, caution } from './theme.ts'
import { Transcript } from './transcript.ts'

type Request = Exclude<Question, { kind: 'form' }>

/** Deny is last, where Escape finds it. */
const CHOICES: Choice<Permission | 'reason'>[] = [
  { key: 'y', label: 'Once', answer: 'once' },
  { key: 's', label: 'This session', answer: 'session' },
  { key: 'a', label: 'Always', answer: 'always' },
  { key: 'p', label: 'Always, any arguments', answer: 'prefix' },
  { key: 'f', label: 'Work freely here', answer: 'freely' },
  { key: 'r', label: 'Deny and say why', answer: 'reason' },
  { key: 'n', label: 'Deny', answer: 'deny' },
]
const CONFIRMATIONS: Partial<Record<Permission, string>> = {
  session: 'Allowed for this session.',
  always: 'This exact command is now always allowed.',
  prefix: 'Added to command_allowlist in config.yaml.',
  freely:
    'The agent now works freely in this folder. Settings in the window, or config.yaml, can withdraw that.',
}

function offerRows(question: Question): Block[] {
  if (question.kind !== 'command') return []
  const { offers, prefixes = [], protection, folder } = question
  const terms =
    protection === 'watched'
      ? paragraph(`f: ${t('workspace.free.warning', { folder })}`, caution)
      : noteRow(`f: ${t('workspace.free.terms', { folder })}`)
  return [
    ...(offers.includes('prefix') ? [noteRow(`p: allows ${prefixes.join(', ')}`)] : []),
    ...(offers.includes('freely') ? [terms] : []),
  ]
}

function leadOf(question: Request): string {
  if (question.kind === 'tool') return `The agent asks to call ${question.name}`
  if (question.kind === 'server') return `The agent asks to start the MCP server ${question.name}`
  if (question.kind === 'job') return `The schedule ${question.name}`
  return question.kind === 'hook' ? 'Your settings ask to run' : `The agent asks to run, in ${question.cwd}`
}

function requestRow(question: Request): Block {
  const title = (text: string) => paragraph(exact(text), bold, caution('? '))
  const bar = `  ${caution('│')} `
  const { danger, why } = question
  const reasons = [danger && paragraph(danger.message, bad), why && noteRow(why.message)]
  if (question.kind === 'write')
    return stack(
      title(`The agent asks to change ${question.change.path}`),
      ...reasons,
      editDiff(question.change),
    )
  const facts = question.kind === 'job' ? question.facts.map(({ message }) => paragraph(message)) : []
  return stack(
    title(leadOf(question)),
    hang(bar, exact(question.command), bar),
    ...facts,
    ...reasons,
    ...offerRows(question),
  )
}

export async function askPermission(
  { transcript, prompt }: { transcript: Transcript; prompt: Prompt },
  question: Request,
  signal: AbortSignal,
): Promise<PermissionAnswer> {
  transcript.print(requestRow(question))
  await transcript.caughtUp()
  const choices = CHOICES.filter(({ answer }) => answer === 'reason' || question.offers.includes(answer))
  const answer = (await prompt.ask(t(`workspace.question.${question.kind}`), choices, signal)) ?? 'deny'
  if (answer === 'reason') {
    const reason = await prompt.askForText('Why not? The agent gets your answer.', signal)
    return reason ? { reason } : 'deny'
  }
  const confirmation =
    answer === 'always' && 'name' in question
      ? `${question.name} is now always allowed.`
      : CONFIRMATIONS[answer]
  if (confirmation) transcript.print(noteRow(confirmation))
  return answer
}
