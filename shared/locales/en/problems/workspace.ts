export const workspaceProblems = {} as const
