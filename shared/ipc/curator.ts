export const CURATOR_CALLS = {}
