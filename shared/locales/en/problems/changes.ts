export const changeProblems = {
  overLimit: {
    message:
      '{{file}} would be {{over, number}} over its limit: {{chars, number}} of {{limit, number}} characters.',
    fix: 'Shorten this text, or shorten or remove another entry.',
  },
  eraseTooShort: {
    message: 'The text is too short to erase: it would be cut out of everything.',
    fix: 'Give at least three characters.',
  },
  entryEmpty: { message: 'The entry is empty.', fix: 'Give it some text.' },
  entrySplits: {
    message: '“{{text}}” has a line that holds only §, so it would read back as two entries.',
    fix: 'Remove that line, or save the parts as separate entries.',
  },
  textDamaged: {
    message: 'The text holds damaged characters (U+FFFD, U+FEFF, NUL or half of a pair).',
    fix: 'Retype that part, or copy it again from its source.',
  },
  entryNotFound: {
    message: 'No entry in {{file}} holds “{{text}}”.',
    fix: 'Quote part of an entry exactly.',
  },
  entryAmbiguous: {
    message: '“{{text}}” is in several entries of {{file}}: {{matches}}.',
    fix: 'Quote more of the one that you mean.',
  },
  entryChanged: {
    message: 'The entry “{{text}}” in {{file}} has since been changed or removed.',
    fix: 'Compare with what is there now.',
  },
  orderChanged: {
    message: 'The entries of {{file}} have since been reordered.',
    fix: 'Compare with what is there now.',
  },
  batchEmpties: {
    message: 'These operations would empty {{file}}.',
    fix: 'If that is meant, remove the entries one at a time.',
  },
  scanRefused: {
    message: 'The safety scan refused this text. {{reason}}.',
    fix: 'State it as a plain fact, or the user can add it in the Memory view.',
  },
  entriesWithheld: {
    message:
      'The safety scan kept {{entries}} of the entries in {{file}} out of this session. They are still on disk.',
    fix: 'Review them in the Memory view.',
  },
  memoryDisabled: {
    message: '{{file}} is turned off in this profile.',
    fix: 'The user can turn it on with memory.{{key}}.',
  },
  memoryIgnored: { message: 'This session was opened with --ignore-rules, so it has no memory.', fix: '' },
  memoryGaveUp: {
    message: 'Saving to memory failed {{tries}} times in this turn, so it was not tried again.',
    fix: 'What did not fit is in the Memory view’s holding list.',
  },

  fieldMissing: { message: '“{{field}}” is missing.', fix: '' },
  fieldInvalid: { message: '“{{field}}” is not valid: {{cause}}.', fix: '' },
  recordSyntax: {
    message: '{{path}} is not a whole JSON record ({{cause}}).',
    fix: 'Reject it, or mend the file.',
  },
  recordId: {
    message: 'The id inside {{path}} is not its file’s name.',
    fix: 'Reject it, or mend the file.',
  },
  nothingToChange: { message: 'This is already so; it would change nothing.', fix: '' },
  pendingGone: {
    message: 'No write with the id {{id}} is waiting.',
    fix: 'It may already have been approved or rejected, here or in Hermes.',
  },
  choiceNeedsReview: {
    message: 'You unticked part of {{id}}, and the rest needs another look.',
    fix: 'Open it alone in Approvals.',
  },
  reviewOutdated: {
    message:
      'The files changed after this was shown, and it would now do something else. Nothing was applied.',
    fix: 'Review it again.',
  },
  revisionEmpty: { message: 'As edited, this changes nothing.', fix: 'Keep some of it, or reject it.' },
  rejectionGone: { message: 'That rejection has already been taken back.', fix: '' },

  changeMissing: { message: 'The history has no change {{id}}.', fix: '' },
  alreadyUndone: { message: 'Change {{id}} is already undone.', fix: 'To bring it back, undo the undo.' },
  laterEditCollides: {
    message: 'The same part of {{file}} has been edited since.',
    fix: 'Compare with what is there now.',
  },
  undoCollides: {
    message: 'Undoing this would lose a later change. {{cause}}',
    fix: 'Undo the later change first, or edit by hand. Nothing was changed.',
  },
  actionUnknown: {
    message: 'The action {{action}} is unknown.',
    fix: 'Use one of: {{valid}}.',
  },
  targetsDiffer: {
    message: 'The operations name different targets, so nothing was saved.',
    fix: 'Make one call for each target.',
  },
  undoNotCopied: {
    message: 'Talaria has no copy of those files as they were, so this change cannot be undone.',
    fix: 'A file over 8 MiB is never copied. For the others, raise talaria.skill_copy_mb.',
  },
  undoMoved: {
    message: 'That entry has since been moved to {{file}}, so nothing was undone.',
    fix: 'Undo the move first, or delete it there.',
  },
} as const
