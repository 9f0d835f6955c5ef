// The doctor's questions about commands, and about undoing what other programs do.
import { catchUp, filesWithoutCopy } from '#core/changes'
import type { Profile, Settings } from '#core/config'
import { checkGuards, protectionStatus } from '#core/permissions'
import { attempt, problem } from '#shared/problems'

export interface Row {
  id: string
  question: string
  ok: boolean
  answer: string
  fix: string | null
}

async function fenceRow(profile: Profile, settings: Settings): Promise<Row> {
  const { kind, summary, advice } = await protectionStatus(profile, settings)
  return {
    id: 'fence',
    question: 'Do commands run inside a fence?',
    ok: kind !== 'watched',
    answer: summary.message,
    fix: advice?.message ?? null,
  }
}

async function copyRow(profile: Profile): Promise<Row> {
  await catchUp(profile, 'skills')
  const row = {
    id: 'copy',
    question: 'Is there a copy of every skill’s files, to undo a change with?',
    ok: false,
  }
  const missing = await attempt(() => filesWithoutCopy(profile))
  if (!missing.ok) return { ...row, answer: missing.problem.message, fix: missing.problem.fix }
  if (missing.value.length === 0) return { ...row, ok: true, answer: 'Yes.', fix: null }
  return {
    ...row,
    answer: `Not of ${missing.value.length}, such as ${missing.value[0]}.`,
    fix: problem('undoNotCopied').fix,
  }
}

async function guardRows(profile: Profile, settings: Settings): Promise<Row[]> {
  const row = { id: 'guards', question: 'Can the guards in hooks.pre_tool_call run?' }
  const guards = await attempt(() => checkGuards(profile, settings))
  if (guards.ok) return guards.value === 0 ? [] : [{ ...row, ok: true, answer: 'Yes.', fix: null }]
  return [
    {
      ...row,
      ok: false,
      answer: guards.problem.message.replace('Not done:', 'No:'),
      fix: guards.problem.fix,
    },
  ]
}

export const protectionRows = async (profile: Profile, settings: Settings) => [
  await fenceRow(profile, settings),
  await copyRow(profile),
  ...(await guardRows(profile, settings)),
]
