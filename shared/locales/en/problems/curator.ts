export const curatorProblems = {} as const
