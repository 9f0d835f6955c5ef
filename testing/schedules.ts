// Jobs as Hermes stores them, for the unit tests and the Electron tests alike.

/** An hourly job that is long overdue. */
export const storedJob = (id, fields = {}) => ({
  id,
  name: `Job ${id}`,
  prompt: `Do ${id}.`,
  skills: [],
  schedule: { kind: 'interval', minutes: 60, display: 'every 60m' },
  schedule_display: 'every 60m',
  repeat: { times: null, completed: 0 },
  enabled: true,
  state: 'scheduled',
  next_run_at: '2020-01-01T09:00:00.123456+00:00',
  deliver: 'local',
  ...fields,
})

export const ONE_OFF = {
  schedule: { kind: 'once', run_at: '2020-01-01T09:00:00+00:00' },
  repeat: { times: 1, completed: 0 },
}

export const jobsFile = (...jobs) => ({ 'cron/jobs.json': JSON.stringify({ jobs }, null, 2) })
export const storedJobs = (home) => JSON.parse(home.read('cron/jobs.json')).jobs
