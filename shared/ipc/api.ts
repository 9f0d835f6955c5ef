export const API_CALLS = {}
