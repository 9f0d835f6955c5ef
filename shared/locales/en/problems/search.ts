export const searchProblems = {} as const
