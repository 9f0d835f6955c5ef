import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_261_225), numRuns: Number(process.env.RUNS ?? 100) })

// A test that forgets its scratch home must not find the real one.
process.env.HERMES_HOME = join(tmpdir(), 'talaria-test-without-a-home')
