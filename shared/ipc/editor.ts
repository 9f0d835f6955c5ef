export const EDITOR_CALLS = {}
