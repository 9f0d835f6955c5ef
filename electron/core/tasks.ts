import { readQueueFolder } from './changes/queue-files.ts'
import * as held from './changes/record/held.ts'
import * as history from './changes/record/history.ts'
import * as journal from './changes/record/journal.ts'
import * as outside from './changes/record/outside.ts'
import * as receipts from './changes/record/receipts.ts'
import * as rejections from './changes/record/rejections.ts'
import { trustEntry } from './changes/record/trust.ts'
import * as telegram from './channels/telegram-store.ts'
import * as checkRuns from './checks/results.ts'
import { findOffered, readOffered } from './install/read-source.ts'
import * as recallHealth from './recall/health.ts'
import * as recallOutbox from './recall/outbox.ts'
import { hermesRuns } from './schedules/hermes.ts'
import * as hermes from './search/hermes.ts'
import * as own from './search/own.ts'
import * as lease from './sessions/lease.ts'
import * as remove from './sessions/remove.ts'
import * as reviews from './sessions/reviews.ts'
import * as store from './sessions/store.ts'
import * as summaries from './sessions/summaries.ts'
import * as tail from './sessions/tail.ts'
import * as typed from './sessions/typed.ts'
import { scanSkillFolders } from './skills/danger/scan-folder.ts'
import { listSkillFolders, scanSkills } from './skills/scan.ts'
import { eraseFromRecord } from './upkeep/erase-record.ts'
import { eraseFromSearch } from './upkeep/erase-search.ts'
import { findHints } from './upkeep/hint-rules.ts'
import * as ledger from './usage/ledger.ts'

type AnyTask = { name: string; run(...args: never[]): unknown }
type Module = Record<string, object & { task?: AnyTask }>

const QUERY_MODULES: Module[] = [
  held,
  history,
  journal,
  outside,
  receipts,
  rejections,
  telegram,
  checkRuns,
  recallHealth,
  recallOutbox,
  lease,
  remove,
  reviews,
  store,
  summaries,
  tail,
  typed,
  own,
  hermes,
  ledger,
]

/** Every task that a worker may be asked to run. */
export const TASKS: AnyTask[] = [
  scanSkills,
  listSkillFolders,
  scanSkillFolders,
  findOffered,
  readOffered,
  readQueueFolder,
  findHints,
  hermesRuns,
  trustEntry.task,
  eraseFromRecord.task,
  eraseFromSearch.task,
  ...QUERY_MODULES.flatMap((module) => Object.values(module).flatMap(({ task }) => task ?? [])),
]
