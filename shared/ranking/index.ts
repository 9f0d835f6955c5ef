export { finder } from './finder.ts'
export { countTerms, evidenceIn, queryOf, saturated, termWeight, type Tuning } from './scoring.ts'
export { isEveryday, marksFor, termsFor, termsIn, wordsFor } from './terms.ts'
export { TextIndex, type Ranked } from './text-index.ts'
