export const profileProblems = {} as const
