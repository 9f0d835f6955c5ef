export const gatewayProblems = {
  toolNotHere: {
    message: 'The tool {{name}} is turned off on this surface.',
    fix: 'The user can turn on the terminal and file tools for it in Settings.',
  },
  toolNeedsUser: {
    message: 'Nobody is here to answer {{name}}.',
    fix: 'Decide by yourself, and say what you assumed.',
  },
} as const
