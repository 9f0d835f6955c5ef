export const editorProblems = {} as const
