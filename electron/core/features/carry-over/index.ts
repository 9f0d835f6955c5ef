export { carryOver } from './report.ts'
