import { z } from 'zod'

const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional()

/** Hermes's own field names, since these go into `pending/` as they are. */
export const skillOperation = z.object({
  action: z.enum(['create', 'edit', 'patch', 'write_file', 'remove_file', 'delete']),
  name: z.string().min(1),
  content: optional(z.string()),
  category: optional(z.string()),
  old_string: optional(z.string()),
  new_string: optional(z.string()),
  replace_all: optional(z.boolean()),
  file_path: optional(z.string()),
  file_content: optional(z.string()),
  absorbed_into: optional(z.string()),
})

/** Talaria's own. No tool offers it, and it never goes into Hermes's queue. */
export const archiveOperation = z.object({
  action: z.literal('archive'),
  name: z.string().min(1),
  /** Appended to the folder's name if the archive already has that name. */
  stamp: z.string().regex(/^\d{14}$/),
})

export type EditOperation = z.infer<typeof skillOperation>
export type MoveOperation = z.infer<typeof archiveOperation> | { action: 'restore'; name: string; to: string }
export type SkillOperation = EditOperation | MoveOperation

export const isMove = (operation: SkillOperation): operation is MoveOperation =>
  operation.action === 'archive' || operation.action === 'restore'
