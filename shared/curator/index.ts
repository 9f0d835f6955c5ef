export { CURATOR_CALLS } from './calls.ts'
export type {
  Ageing,
  CuratorAction,
  CuratorReport,
  CuratorRules,
  CuratorStatus,
  IdlePin,
  SkillState,
} from './types.ts'
