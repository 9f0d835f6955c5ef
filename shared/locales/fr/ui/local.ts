export const local = {}
