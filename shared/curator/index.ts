export { CURATOR_CALLS } from './calls.ts'
export { CURATOR_SETTINGS, OWN_CURATOR_SETTINGS } from './settings.ts'
export type {
  Ageing,
  CuratorAction,
  CuratorReport,
  CuratorRules,
  CuratorStatus,
  IdlePin,
  SkillState,
} from './types.ts'
