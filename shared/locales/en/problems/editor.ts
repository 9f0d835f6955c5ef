export const editorProblems = {
  editorDescriptionCut: {
    message: 'The description has {{chars, number}} characters, and the index shows {{limit, number}}.',
    fix: 'Say first when to use the skill.',
  },
  editorNameTaken: {
    message: 'The name “{{name}}” is taken by {{path}}.',
    fix: 'Choose another name.',
  },
  editorRenamed: {
    message: 'This renames the skill “{{old}}”; its folder keeps its name.',
    fix: 'Check the pins and schedules that use the old name.',
  },
  editorUnlisted: {
    message: 'The agent is not told of a file in this place.',
    fix: 'Mention it in SKILL.md, or put it under: {{folders}}.',
  },
  editorFlagged: {
    message: 'The safety scan flags this line: {{reason}}',
    fix: '',
  },
  editorFileExists: {
    message: 'The skill already has {{file}}.',
    fix: 'Choose another path.',
  },
  editorFileName: {
    message: '“{{file}}” cannot name a file of a skill.',
    fix: 'Avoid a second SKILL.md, folders such as .git, and characters that Windows refuses.',
  },
  editorMainStays: {
    message: 'SKILL.md cannot be renamed or removed.',
    fix: 'Delete the whole skill instead.',
  },
  editorUnsettled: {
    message: 'Nothing was saved, because {{file}} is in conflict with the disk.',
    fix: 'Choose what to keep, then save again.',
  },
  editorShadowed: {
    message: 'The name “{{name}}” means the skill at {{path}}, so this one cannot be deleted by it.',
    fix: 'Give this one another name first.',
  },
  editorWithheld: { message: 'The skill “{{name}}” cannot be changed here. {{reason}}.', fix: '' },
  editorTooMuchText: {
    message: 'The skill’s text files pass {{mebibytes}} MiB together, so this one was not loaded.',
    fix: 'Open it in another editor.',
  },
} as const
