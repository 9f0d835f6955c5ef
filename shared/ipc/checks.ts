export const CHECKS_CALLS = {}
