export { logFault, logged, logTo } from './log.ts'
export {
  attempt,
  deepestCause,
  explain,
  failure,
  Failure,
  messageOf,
  phrase,
  problem,
  problemOf,
  unwrap,
  type Params,
  type Phrase,
  type PhraseCode,
  type Problem,
  type ProblemCode,
  type Result,
} from './problem.ts'
