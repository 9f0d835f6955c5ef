export const editorProblems = {}
