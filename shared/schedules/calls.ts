import { z } from 'zod'
import { call, name, profile, text } from '#shared/lib/call.ts'
import type { JobList, JobOutput, OutputText, Schedule } from './types.ts'

const job = { ...profile, id: name }
const draft = z
  .strictObject({
    when: name,
    name,
    prompt: text,
    skills: z.array(name),
    model: name,
    provider: name,
    /** Empty, or what `schedules.pickFolder` answered. */
    workdir: name,
    repeat: z.int().min(0),
  })
  .partial()

export const SCHEDULES_CALLS = {
  'schedules.list': call<JobList>()(profile),
  'schedules.preview': call<{ schedule: Schedule; runs: number[] }>()({ ...profile, when: name }),
  /** Without an id, a job is added. It answers with the id. */
  'schedules.save': call<string>()({ ...profile, id: name.optional(), draft }),
  'schedules.setPaused': call()({ ...job, paused: z.boolean() }),
  'schedules.remove': call()(job),
  /** It answers once the run is over. */
  'schedules.run': call()(job),
  'schedules.stop': call()(job),
  'schedules.outputs': call<JobOutput[]>()(job),
  'schedules.output': call<OutputText>()({ ...job, name }),
  'schedules.pickFolder': call<string | null>()({}),
  /** The empty string means the system's time zone. */
  'schedules.setZone': call()({ ...profile, zone: name }),
}
