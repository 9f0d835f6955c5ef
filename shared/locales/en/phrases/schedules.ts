export const schedulesPhrases = {
  everyMinute: 'Every minute',
  everyHour: 'Every hour',
  everyDay: 'Every 24 hours',
  everyFewMinutes: 'Every {{amount, number}} minutes',
  everyFewHours: 'Every {{amount, number}} hours',
  everyFewDays: 'Every {{amount, number}} days',
  onceAt: 'Once, on {{time}}',
  jobFailed: 'The schedule “{{name}}” failed',
  jobRan: '{{id}} ran, in the session {{session}}.',
  jobLeft: '{{id}} is left to Hermes: {{reason}}',
  schedulerStuck: 'Schedules cannot run',
} as const
