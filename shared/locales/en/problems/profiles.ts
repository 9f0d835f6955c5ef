export const profileProblems = {
  profileIsHome: {
    message: 'The profile “default” is the home itself, so it cannot be renamed or deleted.',
    fix: 'To have it under another name, clone it.',
  },
  profileBusy: { message: 'The agent is working in “{{name}}”.', fix: 'Wait for it to finish, or stop it.' },
  profileHasJob: {
    message: 'The scheduled job {{job}} is running in “{{name}}”.',
    fix: 'Wait for it to finish, or stop it.',
  },
  profileHasGateway: {
    message: 'A gateway is running in “{{name}}”, as process {{pid}}.',
    fix: 'Stop it first. If it has stopped, remove {{path}}.',
  },
  trashFailed: {
    message: '{{path}} could not be moved to the trash: {{cause}}',
    fix: 'Nothing was deleted. If this drive has no trash, remove the folder yourself.',
  },
  profileTooLarge: {
    message:
      '{{path}} holds more than {{gibibytes}} GiB or {{files, number}} files, the limit for a profile’s archive.',
    fix: 'Move the large folders out of the profile, and export it again.',
  },
  archiveExists: {
    message: '{{path}} already exists.',
    fix: 'Name another file with --output, or add --force.',
  },
  archiveUnreadable: {
    message: '{{path}} is not a whole .tar.gz archive: {{cause}}',
    fix: 'Export or download it again.',
  },
  archiveNotProfile: {
    message: '{{path}} does not hold exactly one folder with a profile in it.',
    fix: 'Choose an archive that Talaria or Hermes exported.',
  },
  archiveEscapes: {
    message: '{{path}} names “{{entry}}”, which would lie outside the profile’s folder.',
    fix: 'Nothing was imported. Ask for a new export.',
  },
  archiveOfDefault: {
    message: '{{path}} holds the profile “default”, which every home already has.',
    fix: 'Give it another name with --name.',
  },
  leftOutLink: {
    message: '{{file}} was left out: it is a link or a special file.',
    fix: 'Copy what it points to yourself, if it is needed.',
  },
  leftOutKey: {
    message: '{{file}} was left out: it holds a key, or may hold one.',
    fix: 'Copy it yourself, if it is needed.',
  },
  keysRemoved: {
    message: 'Keys were removed from the archive’s copy of {{file}}.',
    fix: 'Set them again after importing.',
  },
  soulChanged: {
    message: '{{path}} changed after you began editing, so it was not saved.',
    fix: 'Your text is kept. Compare the two, and choose one.',
  },
} as const
