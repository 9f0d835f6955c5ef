// The payload of a change that waits in `talaria/pending/`, because Hermes would not apply it as it is meant.
import { z } from 'zod'
import { parseFields } from '#core/platform'
import { archiveOperation, isMove } from '#core/skills'
import { SUBSYSTEMS, type CheckMark } from '#shared/changes'
import { isRecord, valueAt } from '#shared/lib'
import type { Phrase } from '#shared/problems'
import type { QueueStep } from './change.ts'
import { payloadOf, stepOf } from './payload.ts'

const ownStep = z.object({
  subsystem: z.enum(SUBSYSTEMS),
  payload: z.unknown(),
  project: z.string().optional(),
})
const ownPayload = z.object({ action: z.literal('steps'), steps: z.array(ownStep).min(1) })

/** Hermes knows no archive, and would look for a project's skill from its own working folder. */
export function suitsHermes(step: QueueStep): boolean {
  return step.kind === 'memory' || (step.project === undefined && !step.operations.some(isMove))
}

export function ownPayloadOf(change: QueueStep[]) {
  const steps = change.map((step) => ({
    subsystem: step.kind,
    payload: payloadOf(step),
    project: step.kind === 'skills' ? step.project : undefined,
  }))
  return { action: 'steps', steps }
}

export function ownStepsOf(json: unknown): QueueStep[] {
  return parseFields(ownPayload, json).steps.map(({ subsystem, payload, project }) => {
    if (valueAt(payload, ['action']) === 'archive')
      return { kind: 'skills', operations: [parseFields(archiveOperation, payload)] }
    const step = stepOf(subsystem, payload)
    return step.kind === 'skills' ? { ...step, project } : step
  })
}

const isPhrase = (value: unknown) =>
  isRecord(value) &&
  typeof value.code === 'string' &&
  typeof value.message === 'string' &&
  isRecord(value.params)
const checkMark = z.object({
  status: z.enum(['passed', 'failed', 'unchecked']),
  reasons: z.array(z.custom<Phrase>(isPhrase)),
})

export const checkMarkOf = (json: unknown): CheckMark | undefined => parseFields(checkMark.optional(), json)
