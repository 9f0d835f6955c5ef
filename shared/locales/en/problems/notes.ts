export const noteProblems = {
  noteTooLong: {
    message: '“{{text}}” is over a note’s limit of {{limit, number}} characters.',
    fix: 'Split it, or make it a skill.',
  },
  noteGone: { message: 'This note has since been changed or removed.', fix: 'Look under Memory → Notes.' },
  folderOnlyForNotes: {
    message: 'Only a note can be kept to a folder.',
    fix: 'Use the target notes, or leave the folder out.',
  },
  importEmpty: {
    message: '{{name}} holds nothing to import.',
    fix: 'Give a list, or entries parted by § lines.',
  },
  importTooMany: { message: '{{name}} has more than {{limit, number}} entries.', fix: 'Import it in parts.' },
  descriptionHasHash: {
    message:
      'In {{path}}, line {{line}}, YAML takes the # for a comment. Talaria reads the whole description, but Hermes cuts it there.',
    fix: 'Put the description in quotes.',
  },
  fenceIndented: {
    message:
      'In {{path}}, line {{line}}, the closing --- has space before it. Talaria reads it as meant, but Hermes does not.',
    fix: 'Remove the space.',
  },
  importNotText: { message: '{{name}} is not a text file.', fix: 'Save it as text, or paste what it says.' },
}
