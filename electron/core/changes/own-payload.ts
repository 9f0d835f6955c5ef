// The payload of a change that waits in `talaria/pending/`, because Hermes would not apply it as it is meant.
import { relative, resolve } from 'node:path'
import { z } from 'zod'
import { soulFile, type FileEdit, type Profile } from '#core/config'
import { parseFields, relativeIfInside, slashed, type FileState } from '#core/platform'
import { archiveOperation, isMove, skillDirOf, skillFolderOf, skillLabel, skillLockPath } from '#core/skills'
import { SUBSYSTEMS, type CheckMark } from '#shared/changes'
import { isRecord, valueAt } from '#shared/lib'
import type { Phrase } from '#shared/problems'
import type { FilesStep, MemoryStep, QueueStep, SkillsStep } from './change.ts'
import { payloadOf, stepOf } from './payload.ts'

const ownStep = z.object({
  subsystem: z.enum([...SUBSYSTEMS, 'files']),
  payload: z.unknown(),
  project: z.string().optional(),
})
const ownPayload = z.object({ action: z.literal('steps'), steps: z.array(ownStep).min(1) })

const fileState = z
  .object({ base64: z.base64(), mode: z.number().int().optional() })
  .transform(({ base64, mode }) => ({ bytes: Buffer.from(base64, 'base64'), mode }))
  .nullable()
const fileEdits = z
  .array(
    z.object({
      subsystem: z.enum(['skills', 'soul']),
      label: z.string(),
      path: z.string(),
      before: fileState,
      after: fileState,
    }),
  )
  .min(1)

/** Hermes knows no notes, no archive and no whole files, and would look for a project's skill from its own working folder. */
export function suitsHermes(step: QueueStep): step is MemoryStep | SkillsStep {
  if (step.kind !== 'skills') return step.kind === 'memory' && step.target !== 'notes'
  return step.project === undefined && !step.operations.some(isMove)
}

export function ownPayloadOf(profile: Profile, change: QueueStep[]) {
  const packed = (state: FileState) =>
    state && { base64: Buffer.from(state.bytes).toString('base64'), mode: state.mode }
  const pack = ({ subsystem, label, path, before, after }: FileEdit) => ({
    subsystem,
    label,
    path: relativeIfInside(profile.dir, path),
    before: packed(before),
    after: packed(after),
  })
  const steps = change.map((step) => ({
    subsystem: step.kind,
    payload: step.kind === 'files' ? step.edits.map(pack) : payloadOf(step),
    project: step.kind === 'skills' ? step.project : undefined,
  }))
  return { action: 'steps', steps }
}

function filesStepOf(profile: Profile, payload: unknown): FilesStep {
  const edits = parseFields(fileEdits, payload).map((edit): FileEdit => {
    if (edit.subsystem === 'soul') return { ...edit, ...soulFile(profile) }
    const path = resolve(profile.dir, edit.path)
    const dir = skillDirOf({ label: edit.label, path })
    // The label is what the user is shown, so it must name this very file.
    const label = skillLabel(skillFolderOf(edit), slashed(relative(dir, path)))
    return { ...edit, label, path, lock: skillLockPath(profile, dir) }
  })
  return { kind: 'files', edits }
}

export function ownStepsOf(profile: Profile, json: unknown): QueueStep[] {
  return parseFields(ownPayload, json).steps.map(({ subsystem, payload, project }) => {
    if (subsystem === 'files') return filesStepOf(profile, payload)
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
