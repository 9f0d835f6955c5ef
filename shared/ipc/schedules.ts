export const SCHEDULES_CALLS = {}
