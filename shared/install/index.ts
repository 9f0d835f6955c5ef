export { INSTALL_CALLS } from './calls.ts'
export type { InstallPreview, Offer, OfferedSkill } from './types.ts'
