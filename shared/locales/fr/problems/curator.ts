export const curatorProblems = {}
