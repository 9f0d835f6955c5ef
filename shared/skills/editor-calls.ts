import { z } from 'zod'
import type { HistoryEntry, Saved } from '#shared/changes'
import { acknowledged, call, name, profile, text } from '#shared/lib/call.ts'
import { EXAMPLE_NAMES } from './types.ts'
import type { SkillFolder, TextCheck } from './editor.ts'

const skill = { ...profile, key: name }
const changes = z.array(
  z.strictObject({
    path: name,
    origin: z.strictObject({ path: name, version: name }).optional(),
    text: text.optional(),
    removed: z.boolean().optional(),
  }),
)

export const EDITOR_CALLS = {
  /** Null if the skill is gone. */
  'editor.read': call<SkillFolder | null>()(skill),
  /** One folder is watched at a time; without a key, none. */
  'editor.watch': call()({ ...profile, key: name.optional() }),
  /** The first text of a skill, if its name is free. It writes nothing. */
  'editor.start': call<string>()({ ...profile, name, category: name, description: text, body: text }),
  /** `category` is given for a skill that is not created yet. */
  'editor.check': call<TextCheck>()({
    ...profile,
    file: name,
    text,
    before: text.optional(),
    category: name.optional(),
  }),
  'editor.checkPath': call<string>()({ file: name, others: z.array(name) }),
  'editor.addExample': call<Saved>()({ ...profile, name: z.enum(EXAMPLE_NAMES) }),
  'editor.create': call<{ saved: Saved; key: string }>()({
    ...profile,
    category: name,
    changes,
    acknowledged,
  }),
  'editor.save': call<Saved>()({ ...skill, changes, acknowledged }),
  'editor.delete': call<Saved>()(skill),
  'editor.history': call<HistoryEntry[]>()(skill),
}
