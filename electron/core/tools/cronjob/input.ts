import { z } from 'zod'
import { oneOrMore, unlisted, wholeNumber } from '../fields.ts'

const text = z.string().nullish()

export const jobCall = z.object({
  action: z.enum(['create', 'list', 'update', 'pause', 'resume', 'remove', 'run']),
  job_id: text,
  name: text,
  prompt: text.describe('Complete in itself: each run is a new session, with nobody to ask.'),
  schedule: text.describe('"every 2h", "0 9 * * 1-5", or once: "in 30m", "2030-01-31T09:00".'),
  repeat: wholeNumber,
  skills: oneOrMore(z.string()).nullish(),
  workdir: text,
  model: unlisted(
    z.union([
      z.string().transform((model) => ({ model, provider: undefined })),
      z.object({ model: text, provider: text }),
    ]),
  ),
  deliver: unlisted(z.string()),
  script: unlisted(z.unknown()),
  no_agent: unlisted(z.unknown()),
  context_from: unlisted(z.unknown()),
  enabled_toolsets: unlisted(z.unknown()),
})
export type JobCall = z.output<typeof jobCall>
