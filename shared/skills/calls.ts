import { z } from 'zod'
import { call, id, name, profile } from '#shared/lib/call.ts'
import type { Flagged } from './scan.ts'
import type { ProjectSkills, SkillCheck, SkillList, SkillText } from './types.ts'

const skill = { ...profile, key: name }
/** Without a session id, the call applies to the profile's new chat. */
const chat = { ...profile, sessionId: name.optional() }

export const SKILL_CALLS = {
  'skills.list': call<SkillList>()(chat),
  'skills.read': call<SkillText>()({ ...chat, key: name }),
  'skills.reveal': call()(skill),
  'skills.pin': call()({ ...profile, ref: name, pinned: z.boolean() }),
  'skills.renamePin': call()({ ...profile, name, to: name }),
  'skills.movePin': call()({ ...profile, name, position: id.nonnegative() }),
  'skills.set': call()({
    ...skill,
    flag: z.enum(['enabled', 'locked', 'protected', 'managed', 'variables']),
    on: z.boolean(),
  }),
  /** The skills that the new chat will load in full, as `--skills` does. */
  'skills.choose': call()({ ...profile, refs: z.array(name) }),
  'skills.project': call<ProjectSkills | undefined>()(chat),
  /** `path` must be the repository that was shown. */
  'skills.trust': call()({ ...chat, path: name }),
  'skills.flagged': call<Flagged[]>()(chat),
  /** `digest` must be that of a text that is flagged in this chat's folder. */
  'skills.overrule': call()({ ...chat, digest: name }),
  'skills.trusted': call<string[]>()(profile),
  'skills.untrust': call()({ ...profile, path: name }),
  'skills.diagnose': call<SkillCheck[]>()({ ...chat, name }),
}
