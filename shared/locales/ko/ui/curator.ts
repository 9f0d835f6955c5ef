export const curator = {}
