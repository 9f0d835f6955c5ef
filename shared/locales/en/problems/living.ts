export const livingProblems = {
  undoMoved: {
    message: 'That entry has since been moved to {{file}}, so nothing was undone.',
    fix: 'Undo the move first, or delete it there.',
  },
  installNeedsReview: {
    message: 'Not installed, because each needs a look first: {{names}}.',
    fix: 'Click its name to see why.',
  },
  fileInUse: {
    message: '{{path}} cannot be written: another program has it open, or it is read-only.',
    fix: 'Close it there, or check its permissions, then try again.',
  },
}
