export const schedulesProblems = {
  scheduleUnknown: {
    message: '“{{text}}” is not a schedule.',
    fix: 'Write 30m or “every 2h” to repeat, “in 30m” or 2030-01-31T09:00 to run once, or a cron expression such as 0 9 * * 1-5.',
  },
  scheduleRange: {
    message: '“{{text}}” is out of range.',
    fix: 'Give between a minute and a hundred years.',
  },
  schedulePast: {
    message: '{{time}} has already passed in {{zone}}.',
    fix: 'Give the schedule a later time.',
  },
  scheduleUnreadable: {
    message: 'Its schedule is incomplete, or of a kind that Talaria does not know.',
    fix: 'Give it a new one.',
  },
  cronFields: {
    message: '“{{expr}}” does not have five fields.',
    fix: 'Write minute, hour, day, month and weekday, as in 0 9 * * 1-5.',
  },
  cronField: {
    message: 'In “{{expr}}”, Talaria and Hermes would not both understand “{{field}}”.',
    fix: 'Use numbers, names, ranges, lists and steps, as in */15 9-17 * * mon,fri.',
  },
  cronInvalid: {
    message: '“{{expr}}” is not a valid cron expression ({{cause}}).',
    fix: 'Write minute, hour, day, month and weekday, as in 0 9 * * 1-5.',
  },
  cronNever: { message: '“{{expr}}” names a day that never comes.', fix: 'Check its day and month.' },
  zoneUnknown: { message: '{{zone}} is not a time zone.', fix: 'Use a name such as Europe/Paris.' },
  zoneIgnored: {
    message: 'The profile’s time zone, {{zone}}, is unknown, so schedules follow {{used}}.',
    fix: 'Use a name such as Europe/Paris.',
  },
  zoneNotShared: {
    message: 'A cron expression cannot have a zone of its own: Hermes would read it in {{zone}}.',
    fix: 'Change the profile’s zone: talaria config set timezone ZONE',
  },
  repeatOnce: { message: 'A one-off cannot repeat.', fix: 'Give it an interval or a cron expression.' },
  repeatSpent: {
    message: 'Its count of runs is already {{completed, number}}.',
    fix: 'Give a higher limit, or none.',
  },
  jobsCorrupt: {
    message: '{{path}} is not valid JSON ({{cause}}).',
    fix: 'Mend it, or move it away. Talaria has left it as it is.',
  },
  jobsNotAList: {
    message: '{{path}} holds no list of jobs.',
    fix: 'Mend it, or move it away. Talaria has left it as it is.',
  },
  jobsUnnamed: {
    message: 'Entries in {{path}} without a usable id of their own: {{entries, number}}.',
    fix: 'Talaria keeps them, but neither shows nor runs them.',
  },
  jobMissing: { message: 'There is no schedule “{{name}}”.', fix: 'To see them: talaria cron list' },
  jobAmbiguous: { message: 'Several schedules are called “{{name}}”.', fix: 'Name one by its id: {{ids}}.' },
  jobEmpty: { message: 'The schedule has nothing to do.', fix: 'Give it a prompt or a skill.' },
  jobCompleted: {
    message: '“{{name}}” has had its last run.',
    fix: 'Give it a new schedule to start it again.',
  },
  jobRunning: { message: '“{{name}}” is already running.', fix: 'Wait for that run to end.' },
  tickBusy: { message: 'Another scheduler is running the jobs that are due.', fix: 'Try again in a moment.' },
  jobStopped: { message: 'The run was stopped.', fix: '' },
  jobInterrupted: { message: 'Talaria stopped before the run had ended. The run is not repeated.', fix: '' },
  jobTimedOut: {
    message: 'The run reached its time limit of {{seconds, number}} s.',
    fix: 'Ask for less, or raise talaria.cron.timeout.',
  },
  jobNoAnswer: {
    message: 'The model ended the run without an answer.',
    fix: 'Its session shows what it did.',
  },
  jobNeedsScript: {
    message: 'It runs a script, which Talaria does not do.',
    fix: 'It runs only while Hermes’s gateway does.',
  },
  jobNeedsField: {
    message: 'It uses {{field}}, which Talaria lacks.',
    fix: 'It runs only while Hermes’s gateway does.',
  },
  jobNeedsDelivery: {
    message: 'It sends its result to {{targets}}, which Talaria does not do.',
    fix: 'It runs only while Hermes’s gateway does.',
  },
  jobNeedsToolsets: {
    message: 'It asks for toolsets that Talaria lacks: {{names}}.',
    fix: 'It runs only while Hermes’s gateway does.',
  },
  jobNeedsBackend: {
    message:
      'The profile’s commands are meant to run in {{backend}}, and Talaria would run them on this machine.',
    fix: 'It runs only while Hermes’s gateway does.',
  },
  jobNeedsBundle: {
    message: 'It loads the bundle {{name}}, and Talaria has no bundles of skills.',
    fix: 'It runs only while Hermes’s gateway does.',
  },
  jobOtherScheduler: {
    message: 'The profile hands its schedules to {{name}} (cron.provider).',
    fix: 'It runs only while Hermes’s gateway does.',
  },
  jobNeedsSchedule: {
    message: 'Talaria cannot tell when it runs. {{cause}}',
    fix: 'Give it another schedule to run it here.',
  },
  jobNeedsModel: {
    message: 'Talaria cannot use its model. {{cause}}',
    fix: 'Set up a model in Settings, or choose another for this schedule.',
  },
  jobModelChanged: {
    message: 'It was made when the profile’s model was {{was}}, and would now run on {{model}}.',
    fix: 'Edit it and choose its model.',
  },
  onlyInHermes: {
    message: 'Talaria cannot run a job with {{flag}}.',
    fix: 'Use hermes cron for that job. Talaria then shows it and leaves it to Hermes.',
  },
  outputNone: { message: '“{{name}}” has no output yet.', fix: '' },
  outputMissing: { message: 'The output {{name}} is not there.', fix: 'Only the latest are kept.' },
} as const
