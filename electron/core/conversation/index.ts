export { runCommand, type Shown } from './approval-commands.ts'
export { continueHermes } from './continue-hermes.ts'
