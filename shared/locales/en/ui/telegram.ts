export const telegram = {}
