// A folder's `tasks.ts` lists its modules that define a query or another task.
import * as skills from '#core/skills/tasks.ts'
import * as sessions from '#core/sessions/tasks.ts'
import * as externalMemory from '#core/external-memory/tasks.ts'
import * as changes from '#core/changes/tasks.ts'
import * as checks from '#core/features/checks/tasks.ts'
import * as userData from '#core/features/user-data/tasks.ts'
import * as install from '#core/features/install/tasks.ts'
import * as memoryEditor from '#core/features/memory-editor/tasks.ts'
import * as recall from '#core/recall/tasks.ts'
import * as rules from '#core/rules/tasks.ts'
import * as tools from '#core/tools/tasks.ts'
import * as schedules from '#core/schedules/tasks.ts'
import * as telegram from '#core/features/telegram/tasks.ts'
import { isRecord } from '#shared/lib'

type AnyTask = { name: string; run(...args: never[]): unknown }

const isTask = (value: unknown): value is AnyTask => isRecord(value) && typeof value.run === 'function'
const taskIn = (value: unknown) => (typeof value === 'function' && 'task' in value ? value.task : value)

/** Every task that a worker may be asked to run. */
export const TASKS = [
  skills,
  sessions,
  externalMemory,
  changes,
  checks,
  userData,
  install,
  memoryEditor,
  schedules,
  tools,
  recall,
  rules,
  telegram,
]
  .flatMap((folder) => Object.values<object>(folder))
  .flatMap((module) => Object.values(module).map(taskIn))
  .filter(isTask)
