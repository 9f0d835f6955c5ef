export { SEARCH_SERVICES, type SearchServiceId } from './search-services.ts'
export { OTHER_MODEL, TOOL_SETTINGS } from './settings.ts'
export {
  EFFECTS,
  TODO_STATUSES,
  type Effect,
  type RunningProcess,
  type SubTask,
  type Todo,
  type ToolDetails,
  type ToolFacts,
  type ToolProgress,
} from './types.ts'
