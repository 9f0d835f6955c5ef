// Usage: npm run bench [-- NAME…]. It needs Linux, and a machine that is doing nothing else.
import { availableParallelism, cpus } from 'node:os'
import { startDesktop } from '../e2e/support/desktop.ts'
import { command } from './command.ts'
import { fileSearch } from './file-search.ts'
import { firstRequest } from './first-request.ts'
import { idle, launchTime } from './launch.ts'
import { livedIn } from './lived-in.ts'
import { longSession } from './long-session.ts'
import { TRIES } from './measure.ts'
import { oldSession } from './old-session.ts'
import { recall } from './recall.ts'
import { scaling } from './scaling.ts'
import { search } from './search.ts'

const BENCHMARKS = {
  firstRequest,
  launchTime,
  idle,
  longSession,
  search,
  scaling,
  command,
  fileSearch,
  recall,
  livedIn,
  oldSession,
}
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown)
  throw new Error(`There is no benchmark ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}`)

console.log(
  `${availableParallelism()} × ${cpus()[0].model}, Node ${process.versions.node}, the median of ${TRIES}`,
)
const stopDesktop = await startDesktop()
try {
  for (const name of asked) {
    for (const { isMet, line } of await BENCHMARKS[name]()) {
      console.log(`${isMet ? 'ok  ' : 'MISS'} ${line}`)
      if (!isMet) process.exitCode = 1
    }
  }
} finally {
  stopDesktop()
}
