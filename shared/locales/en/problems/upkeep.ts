export const upkeepProblems = {
  commandUsage: { message: 'That is not how the command goes.', fix: 'Use: {{usage}}' },
  notApplied: { message: '{{id}} was not applied. {{cause}}', fix: '' },
  someNotApplied: {
    message: 'Applied: {{applied, number}}. Not applied, and still waiting: {{failed, number}}. {{cause}}',
    fix: '',
  },
  skillGone: { message: 'That skill has been moved or deleted.', fix: '' },
  nothingToTidy: {
    message: '{{file}} has no entry to shorten.',
    fix: 'Shorten the held fact, or raise the limit.',
  },
  answerMalformed: { message: 'It was not JSON of the form asked for.', fix: '' },
  answerFreesNothing: { message: 'It freed no room.', fix: '' },
  answerUnusable: {
    message: 'The model’s answer was of no use, twice. {{cause}}',
    fix: 'Nothing was changed. Try again, or with another model.',
  },
} as const
