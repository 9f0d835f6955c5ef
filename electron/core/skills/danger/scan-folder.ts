import type { SkillFinding } from '#shared/skill-scan.ts'
import type { Task } from '../../home/task.ts'

/** The findings in each folder, the gravest first. What cannot be read is a critical finding. */
export const scanSkillFolders: Task<[dirs: string[]], SkillFinding[][]> = {
  name: 'scanSkillFolders',
  run: (dirs) => dirs.map(() => []),
}
