export const enginePhrases = {
  localLoading: 'Loading the model…',
  localReading: 'Reading the prompt: {{done, number}} of {{tokens, number}} tokens',
  localCalling: 'Writing a call to {{name}}…',
  fitUnpin: 'Unpin or leave out these skills, with their tokens: {{skills}}.',
  fitShorten: 'Unpinning is not enough. Its largest parts, in tokens, are: {{parts}}.',
} as const
