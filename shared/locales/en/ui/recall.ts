export const recall = {}
