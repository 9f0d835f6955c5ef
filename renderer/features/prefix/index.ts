export { DriftChip } from './drift-chip.tsx'
export { Inspector } from './inspector.tsx'
export { PrefixPanel } from './prefix-panel.tsx'
