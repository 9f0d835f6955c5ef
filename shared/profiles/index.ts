export {
  DEFAULT_PROFILE,
  EVERY_PROFILE,
  type HomeArea,
  type ModelStatus,
  type ProfileStatus,
  type ProfileSummary,
  type Soul,
} from './types.ts'
