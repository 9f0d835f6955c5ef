export { MEMORY_HEADER_LINES } from './blocks.ts'
export { gatherParts } from './gather.ts'
export { guidance } from './guidance.ts'
export { NO_PERSONALITY, personalitiesOf } from './instructions.ts'
export { freeze } from './prefix.ts'
export {
  contextPaths,
  findContextFiles,
  firstContextFile,
  isContextFile,
  subfolderContext,
  type ContextFile,
} from './project-context.ts'
export { loadRequested } from './skill-routes.ts'
