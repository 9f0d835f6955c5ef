export const editorPhrases = {}
