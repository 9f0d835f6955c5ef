export const localProblems = {} as const
