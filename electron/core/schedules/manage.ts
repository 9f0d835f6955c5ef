import { randomBytes } from 'node:crypto'
import { checkZone, defaultFolder, type Profile, type Settings } from '#core/config'
import { addressToKeep, cleanUrl, modelStatus, resolveEndpoint } from '#core/models'
import { ensureFolder } from '#core/permissions'
import { loadCatalog, usableSkill } from '#core/skills'
import { isRecord, MINUTE_MS, namesOf, oneLine, textOf } from '#shared/lib'
import { BUILT_IN, findProvider } from '#shared/models'
import { failure, logged } from '#shared/problems'
import { zonedTime, type Job, type JobDraft } from '#shared/schedules'
import { defaultName, findEntry, readJob } from './job.ts'
import { editEntries, entryOf, readEntries, type Entry } from './jobs-file.ts'
import { stopRun } from './marks.ts'
import { isSet, skillsOf } from './needs.ts'
import { loadOptions, loadValidOptions, type Options } from './options.ts'
import { outputNames, removeOutputs } from './output.ts'
import { checkAhead, firstRun, parseSchedule, storedSchedule, storedTime } from './schedule.ts'

const ACTIVE = { enabled: true, state: 'scheduled', paused_at: null, paused_reason: null }

/** Every field that Hermes writes, in its order. */
const newEntry = (createdAt: string): Entry => ({
  id: randomBytes(6).toString('hex'),
  name: '',
  prompt: '',
  skills: [],
  skill: null,
  model: null,
  provider: null,
  provider_snapshot: null,
  model_snapshot: null,
  base_url: null,
  script: null,
  no_agent: false,
  context_from: null,
  schedule: null,
  schedule_display: '',
  repeat: { times: null, completed: 0 },
  ...ACTIVE,
  created_at: createdAt,
  next_run_at: null,
  last_run_at: null,
  last_status: null,
  last_error: null,
  last_delivery_error: null,
  deliver: 'local',
  origin: null,
  enabled_toolsets: null,
  workdir: null,
})

/** A model named without a provider is tied to the profile's current provider. */
function providerFor(
  { model, provider, baseUrl }: JobDraft,
  before: Entry,
  settings: Settings,
): string | undefined {
  const hasNone = provider === undefined ? !before.provider && !before.base_url : !provider.trim()
  return model?.trim() && hasNone && !baseUrl ? modelStatus(settings).provider || provider : provider
}

function modelFields(draft: JobDraft, before: Entry, { settings }: Options): Entry {
  const { model, baseUrl } = draft
  const provider = providerFor(draft, before, settings)
  const fields: Entry = {}
  if (model !== undefined) fields.model = model.trim() || null
  // An address belongs to the provider that it was given with.
  if (provider !== undefined) Object.assign(fields, { provider: provider.trim() || null, base_url: null })
  if (provider) {
    const endpoint = resolveEndpoint(settings, { provider, baseUrl: baseUrl || undefined })
    const known = endpoint.provider === findProvider(provider.toLowerCase()) ? endpoint.provider : undefined
    // Hermes knows Ollama and llama.cpp as `custom`, at an address.
    const isCustom = known?.local && known.keyNames.length === 0 && known !== BUILT_IN
    if (known)
      Object.assign(fields, {
        provider: isCustom ? 'custom' : known.id,
        base_url: addressToKeep(endpoint) ?? null,
      })
  }
  // Hermes refuses an address without a provider.
  if (baseUrl) return { provider: 'custom', ...fields, base_url: cleanUrl(baseUrl) }
  return baseUrl === undefined ? fields : { base_url: null, ...fields }
}

/** The draft's fields other than its schedule, checked before any lock is taken. */
async function checkedFields(
  profile: Profile,
  draft: JobDraft,
  before: Entry,
  options: Options,
): Promise<Entry> {
  const fields = modelFields(draft, before, options)
  // Choosing a model clears Hermes's record of the default, which guards against unasked changes.
  if (Object.keys(fields).length > 0) Object.assign(fields, { model_snapshot: null, provider_snapshot: null })
  if (draft.prompt !== undefined) fields.prompt = draft.prompt
  if (draft.name !== undefined) fields.name = oneLine(draft.name)
  if (draft.deliver) fields.deliver = draft.deliver
  if (draft.workdir) await ensureFolder(profile, draft.workdir)
  if (draft.workdir !== undefined) fields.workdir = draft.workdir || null
  if (!draft.skills) return fields

  const skills = namesOf(draft.skills)
  const added = skills.filter((name) => !skillsOf(before).includes(name))
  if (added.length > 0) {
    const cwd = textOf({ ...before, ...fields }.workdir) || defaultFolder(profile, options.settings)
    const catalog = await loadCatalog(profile, options.settings, cwd)
    for (const name of added) usableSkill(catalog, name)
  }
  return { ...fields, skills, skill: skills[0] ?? null }
}

function reschedule(
  profile: Profile,
  entry: Entry,
  { when, timezone, repeat }: JobDraft,
  options: Options,
): void {
  const [now, zone] = [profile.host.now(), options.zone.name]
  const before = readJob(profile, entry, options)
  const meantIn = timezone ? checkZone(profile, timezone) : zone
  const schedule = when === undefined ? before.schedule : parseSchedule(when, now, meantIn)
  if (!schedule) throw failure('scheduleUnreadable')
  // Hermes would work out the run after next in the profile's zone.
  if (schedule.kind === 'cron' && meantIn !== zone) throw failure('zoneNotShared', { zone })
  const isOnce = schedule.kind === 'once'
  if (isOnce && (repeat ?? 0) > 1) throw failure('repeatOnce')

  const wasOnce = before.schedule?.kind === 'once'
  const isAfresh = before.state === 'completed' || (when !== undefined && (isOnce || wasOnce))
  const times = isOnce ? 1 : (repeat ?? (wasOnce ? 0 : before.repeat.times)) || null
  const completed = isAfresh ? 0 : before.repeat.completed
  if (times && completed >= times) throw failure('repeatSpent', { completed })
  entry.repeat = { ...(isRecord(entry.repeat) && entry.repeat), times, completed }
  if (when !== undefined) {
    const stored = storedSchedule(schedule, zone)
    Object.assign(entry, { schedule: stored, schedule_display: stored.display })
  }
  if (before.state === 'completed') Object.assign(entry, ACTIVE)
  if (when !== undefined || isAfresh)
    entry.next_run_at = storedTime(firstRun(checkAhead(schedule, now, zone), now, zone), zone)
}

function apply(profile: Profile, entry: Entry, fields: Entry, draft: JobDraft, options: Options): Job {
  Object.assign(entry, fields)
  const [prompt, skills] = [textOf(entry.prompt), skillsOf(entry)]
  if (!prompt && skills.length === 0 && !isSet(entry.script)) throw failure('jobEmpty')
  if (entry.name === '') entry.name = defaultName(prompt, skills)
  if (draft.when !== undefined || draft.repeat !== undefined) reschedule(profile, entry, draft, options)
  return readJob(profile, entry, options)
}

async function drafted(profile: Profile, ref: string | undefined, draft: JobDraft) {
  const options = await loadValidOptions(profile)
  const isNew = ref === undefined
  const entry = isNew
    ? newEntry(zonedTime(profile.host.now(), options.zone.name))
    : findEntry(await readEntries(profile), ref).entry
  const fields = await checkedFields(profile, draft, entry, options)
  return {
    entry,
    options,
    job: apply(profile, entry, fields, isNew ? { ...draft, when: draft.when ?? '' } : draft, options),
  }
}

/** The job as adding it, or editing `ref`, would leave it. Nothing is saved. */
export const previewJob = async (profile: Profile, ref: string | undefined, draft: JobDraft) =>
  (await drafted(profile, ref, draft)).job

export async function addJob(profile: Profile, draft: JobDraft, { isPaused = false } = {}): Promise<Job> {
  const { entry, options } = await drafted(profile, undefined, draft)
  if (isPaused) Object.assign(entry, { enabled: false, state: 'paused', paused_at: entry.created_at })
  await editEntries(profile, (entries) => entries.push(entry))
  return readJob(profile, entry, options)
}

/** Has the next tick run it, as Hermes's own trigger does. */
export async function makeDue(profile: Profile, ref: string): Promise<Job> {
  const options = await loadValidOptions(profile)
  const now = profile.host.now()
  // A whole minute would be taken for a time that the schedule no longer has.
  const due = now % MINUTE_MS < 1000 ? now - 1000 : now
  return editEntries(profile, (entries) => {
    const { entry } = findEntry(entries, ref)
    const { state, name } = readJob(profile, entry, options)
    if (state !== 'scheduled') throw failure(state === 'paused' ? 'jobIsPaused' : 'jobCompleted', { name })
    entry.next_run_at = storedTime(due, options.zone.name)
    return readJob(profile, entry, options)
  })
}

export async function editJob(profile: Profile, ref: string, draft: JobDraft): Promise<Job> {
  const options = await loadValidOptions(profile)
  const { id, entry } = findEntry(await readEntries(profile), ref)
  const fields = await checkedFields(profile, draft, entry, options)
  return editEntries(profile, (entries) =>
    apply(profile, findEntry(entries, id).entry, fields, draft, options),
  )
}

/** What was missed during a pause is not made up. */
export async function setPaused(profile: Profile, ref: string, paused: boolean): Promise<Job> {
  const options = await (paused ? loadOptions : loadValidOptions)(profile)
  const [now, zone] = [profile.host.now(), options.zone.name]
  const { id } = findEntry(await readEntries(profile), ref)
  return editEntries(profile, (entries) => {
    const { entry } = findEntry(entries, id)
    const { state, schedule, name } = readJob(profile, entry, options)
    if (state === 'completed') throw failure('jobCompleted', { name })
    if (paused && state !== 'paused')
      Object.assign(entry, { enabled: false, state: 'paused', paused_at: zonedTime(now, zone) })
    if (!paused && state === 'paused') {
      // Where there is no next run, Hermes works one out.
      const next = schedule && firstRun(checkAhead(schedule, now, zone), now, zone)
      Object.assign(entry, ACTIVE, { next_run_at: storedTime(next, zone) })
    }
    return readJob(profile, entry, options)
  })
}

/** The id of a job, or of one whose output alone is left. */
export async function idOf(profile: Profile, ref: string): Promise<string> {
  const hasOutput = (await outputNames(profile, ref).catch(logged("listing a job's results", []))).length > 0
  return hasOutput ? ref : findEntry(await readEntries(profile), ref).id
}

/** Its output goes with it, as in Hermes. Its sessions stay. */
export async function removeJob(profile: Profile, ref: string): Promise<string> {
  const id = await idOf(profile, ref)
  await editEntries(profile, (entries) => {
    const entry = entryOf(entries, id)
    if (entry) entries.splice(entries.indexOf(entry), 1)
  })
  stopRun(profile, id)
  await removeOutputs(profile, id)
  return id
}
