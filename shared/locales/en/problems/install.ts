export const installProblems = {} as const
