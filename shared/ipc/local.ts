export const LOCAL_CALLS = {}
