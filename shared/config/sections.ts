// Every key of config.yaml that Talaria reads. A feature's `OWN_` section is under `talaria:`, which Hermes ignores.
import { z } from 'zod'
import { AGENT_CHAT_SETTINGS, CHAT_SETTINGS, OWN_CHAT_SETTINGS } from '#shared/chat'
import { CURATOR_SETTINGS, OWN_CURATOR_SETTINGS } from '#shared/curator'
import { EXTERNAL_MEMORY_SETTINGS, OWN_EXTERNAL_MEMORY_SETTINGS } from '#shared/external-memory'
import { GATEWAY_SETTINGS, OWN_GATEWAY_SETTINGS } from '#shared/gateway'
import { MCP_SETTINGS, OWN_MCP_SETTINGS } from '#shared/mcp'
import { MEMORY_SETTINGS, OWN_MEMORY_SETTINGS } from '#shared/memory'
import { AGENT_MODEL_SETTINGS, MODEL_SETTINGS, OWN_MODEL_SETTINGS } from '#shared/models'
import { OWN_PERMISSION_SETTINGS, PERMISSION_SETTINGS } from '#shared/permissions'
import { OWN_SCHEDULE_SETTINGS, SCHEDULE_SETTINGS } from '#shared/schedules'
import { FORMS, group, withDefaults, type Form } from '#shared/setting'
import { OWN_SKILL_SETTINGS, SKILL_SETTINGS } from '#shared/skills'
import { TOOL_SETTINGS } from '#shared/tools'

export const CONFIG = z.object({
  ...MODEL_SETTINGS,
  ...MEMORY_SETTINGS,
  ...SKILL_SETTINGS,
  ...CURATOR_SETTINGS,
  ...PERMISSION_SETTINGS,
  ...SCHEDULE_SETTINGS,
  ...CHAT_SETTINGS,
  ...GATEWAY_SETTINGS,
  ...EXTERNAL_MEMORY_SETTINGS,
  ...TOOL_SETTINGS,
  ...MCP_SETTINGS,
  agent: group({ ...AGENT_MODEL_SETTINGS, ...AGENT_CHAT_SETTINGS }),
  talaria: group({
    ...OWN_MCP_SETTINGS,
    ...OWN_CHAT_SETTINGS,
    ...OWN_MEMORY_SETTINGS,
    ...OWN_SKILL_SETTINGS,
    ...OWN_PERMISSION_SETTINGS,
    ...OWN_EXTERNAL_MEMORY_SETTINGS,
    ...OWN_CURATOR_SETTINGS,
    ...OWN_GATEWAY_SETTINGS,
    ...OWN_SCHEDULE_SETTINGS,
    ...OWN_MODEL_SETTINGS,
  }),
})
export type Config = z.output<typeof CONFIG>

function formsIn(schema: z.core.$ZodType, path: string[]): [string, Form][] {
  const form = FORMS.get(schema)
  if (form) return [[path.join('.'), form]]
  if (schema instanceof z.ZodPipe) return formsIn(schema.out, path)
  const fields: z.ZodRawShape = schema instanceof z.ZodObject ? schema.shape : {}
  return Object.entries(fields).flatMap(([name, field]) => formsIn(field, [...path, name]))
}

/** Each setting that has a fixed place, by its dotted key. */
export const settingForms = () => new Map(formsIn(CONFIG, []))

/** For an edit, which starts from the file as it is at that moment. */
export const configOf = (written: unknown): Config => withDefaults(CONFIG, written).value

/** Whether a key, or a section that holds it, is one that Talaria reads. */
export function isReadKey(path: readonly string[], schema: z.core.$ZodType = CONFIG): boolean {
  const [step, ...rest] = path
  if (FORMS.has(schema) || step === undefined) return true
  if (schema instanceof z.ZodPipe) return isReadKey(path, schema.out) || isReadKey(path, schema.in)
  if (schema instanceof z.ZodRecord) return isReadKey(rest, schema.valueType)
  const fields: z.ZodRawShape = schema instanceof z.ZodObject ? schema.shape : {}
  const field = Object.hasOwn(fields, step) && fields[step]
  return field ? isReadKey(rest, field) : false
}
