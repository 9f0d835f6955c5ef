export const checksProblems = {
  checksInvalid: {
    message: '{{path}}, line {{line}}: {{cause}}',
    fix: 'Mend that line, and run the checks again.',
  },
  noChecks: { message: 'The skill {{name}} has no checks.', fix: 'Add them to its {{file}}.' },
  checksStopped: { message: 'It was stopped, and nothing was kept.', fix: '' },
  checksRunning: { message: 'That is already under way.', fix: 'Wait for it, or stop it.' },
  skillTooLargeToTest: {
    message: 'The skill {{name}} is larger than the limit of {{mebibytes}} MiB for a scratch copy.',
    fix: 'Move its large files elsewhere.',
  },
  scratchInsideHome: {
    message: 'The temporary folder {{path}} lies inside the home or a skills folder.',
    fix: 'Set TMPDIR to a folder outside them.',
  },
  outsideScratch: {
    message: '{{path}} is outside the folder that this run may use.',
    fix: 'Stay in the working folder.',
  },
  commandNamesHome: {
    message: 'The command names {{path}}, which this run may not touch.',
    fix: 'Stay in the working folder.',
  },
  draftNoAnswer: {
    message: 'This conversation holds no finished answer, so no procedure has run yet.',
    fix: 'Take the task to its end, then save it.',
  },
  draftNothingWorked: {
    message: 'Every tool call in this conversation failed, so no procedure has run correctly.',
    fix: 'Get it to work once, then save it.',
  },
  draftDeclined: {
    message: 'The model found no procedure here that ran to a good end: {{reason}}',
    fix: 'A procedure is worth saving once it has run correctly.',
  },
  draftGivesAnswer: {
    message: 'The procedure or the check’s prompt holds every text that the check expects.',
    fix: 'Leave the results out of both.',
  },
  draftUnchanged: { message: 'The skill {{name}} already says all this.', fix: '' },
} as const
