// The keys are those of the English catalogue. Where one is missing, the English is shown.
export const ui = {}
export const phrases = {}
export const problems = {}
