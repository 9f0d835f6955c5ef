export const schedulesProblems = {} as const
