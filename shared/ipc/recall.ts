export const RECALL_CALLS = {}
