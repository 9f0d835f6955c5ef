export const searchProblems = {
  queryTooLong: { message: 'A search can have at most {{limit, number}} characters.', fix: 'Shorten it.' },
  queryTooManyWords: {
    message: 'A search can have at most {{limit, number}} words.',
    fix: 'Leave some out, or put a passage in double quotes.',
  },
  searchIsolated: {
    message: 'This session was opened with --ignore-rules, so it cannot reach other sessions.',
    fix: '',
  },
  searchOtherProfile: {
    message: 'Only the sessions of this profile, {{profile}}, can be searched.',
    fix: 'Leave out the profile.',
  },
  searchRoleUnknown: { message: 'There is no role called {{role}}.', fix: 'Use user, assistant or tool.' },
  hermesBusy: {
    message: 'Hermes’s conversations could not be read, because {{path}} is locked.',
    fix: 'Try again in a moment.',
  },
  hermesCorrupt: {
    message: 'Hermes’s conversations could not be read, because {{path}} is damaged.',
    fix: 'Repair it with Hermes, or restore it from a backup. Talaria left it as it is.',
  },
  hermesLayout: {
    message: 'Hermes’s conversations could not be read, because {{path}} has no column {{column}}.',
    fix: 'A newer Talaria may know this layout.',
  },
  hermesUnreadable: {
    message: 'Hermes’s conversations could not be read from {{path}} ({{cause}}).',
    fix: 'Check its permissions, or start Hermes once so that it can recover the file.',
  },
  nothingToContinue: {
    message: 'This conversation has no messages to continue from.',
    fix: 'Start a new chat.',
  },
  deleteWhileRunning: {
    message: 'The agent is at work in this session, so it was not deleted.',
    fix: 'Stop it, or wait for it to finish.',
  },
  titleEmpty: { message: 'The title is empty.', fix: 'Type a title.' },
  titleTooLong: { message: 'A title can have at most {{limit, number}} characters.', fix: 'Shorten it.' },
  sessionOfHermes: {
    message: '{{id}} is a conversation of Hermes’s, which Talaria only reads.',
    fix: 'Read it with “talaria session show {{id}}”. To go on with a copy, find it in the window and choose Continue here.',
  },
} as const
