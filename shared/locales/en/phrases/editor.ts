export const editorPhrases = {} as const
