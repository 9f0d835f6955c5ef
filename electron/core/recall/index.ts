export { MOST_NOTES, recallFor, recalls, refreshIndexes } from './for-message.ts'
export { isShowable, offerCatalog, pickNotes, pickSkills } from './pick.ts'
export { forgetRecallsIn, lastRecalls, noteRecalls, setDismissed } from './record.ts'
export { trySkill } from './trial.ts'
