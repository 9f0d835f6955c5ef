import { call, name, profile, session } from '#shared/lib/call.ts'
import { modelChoice } from '#shared/models'
import type { CheckJob, CheckRun, ChecksOverview, SkillDraft, Untested } from './types.ts'

/** `sessionId` gives the working folder, whose repository may contain the skill. */
const skill = { ...profile, key: name, sessionId: name.optional() }

export const CHECKS_CALLS = {
  'checks.read': call<ChecksOverview>()(skill),
  /** Without a choice, with the profile's model. Null if it was stopped. */
  'checks.run': call<CheckRun | null>()({
    ...skill,
    choice: modelChoice.optional(),
  }),
  /** Null if it was stopped. */
  'checks.draft': call<SkillDraft | null>()(session),
  /** In tokens. It fails if the conversation holds nothing to draft from. */
  'checks.draftSize': call<number>()(session),
  'checks.jobs': call<CheckJob[]>()(profile),
  'checks.stop': call()({ ...profile, subject: name }),
  /** Without a session, for the model of the next new chat. */
  'checks.untested': call<Untested | null>()({ ...profile, sessionId: name.optional() }),
}
