export const fileProblems = {
  attachmentKind: {
    message: '{{name}} is not text, a PDF, a Word or Excel file, or a PNG, JPEG, GIF or WebP image.',
    fix: 'Convert it, or give the agent its path.',
  },
  attachmentUnreadable: {
    message: '{{name}} could not be read.',
    fix: 'If it is a folder, attach the files in it.',
  },
  documentUnreadable: {
    message: '{{name}} could not be read as {{kind}} ({{cause}}).',
    fix: 'If it has a password or is damaged, save a plain copy.',
  },
  documentSlow: {
    message: '{{name}} was still being converted after {{seconds}} seconds.',
    fix: 'Split it into smaller files.',
  },
  documentHasNoText: {
    message: '{{name}} has no text. It may be a scan.',
    fix: 'Turn its pages into images, or run it through OCR.',
  },
  lineHasBadBytes: {
    message:
      'A line to change in {{path}} has bytes that are not {{encoding}}, and they would be lost. Nothing was written.',
    fix: 'Leave that line as it is, or replace its � with what was meant.',
  },
  changedSinceRead: {
    message: '{{path}} has changed since you read it. Nothing was written.',
    fix: 'Read it again, and keep what has been added.',
  },
  lineNumbersLeftIn: {
    message: 'The text still has read_file’s line numbers. Nothing was written.',
    fix: 'Send it without the “12|” before each line.',
  },
  patchNearMiss: {
    message: 'The text to replace is not in {{file}}. The nearest, from line {{from}}, is:\n{{text}}\n',
    fix: 'Quote that exactly, if it is what you meant.',
  },
  fileIsImage: {
    message: '{{path}} is an image.',
    fix: 'Look at it with vision_analyze, if you have that tool.',
  },
  fileNotImage: { message: '{{path}} is not a PNG, JPEG, GIF or WebP image.', fix: 'Convert it first.' },
  modelSeesNoImages: {
    message: '{{model}} cannot look at images.',
    fix: 'The user can name a model that can under auxiliary.vision in config.yaml.',
  },
  changeNotKept: {
    message: '{{path}} was too large for a copy to be kept, so it was left as it is.',
    fix: 'Restore it from version control or a backup.',
  },
  fileInUse: {
    message: '{{path}} cannot be written: another program has it open, or it is read-only.',
    fix: 'Close it there, or check its permissions, then try again.',
  },
} as const
