export { DriftChip } from './drift-chip.tsx'
export { Inspector } from './inspector.tsx'
export { KnowsPanel } from './prefix-panel.tsx'
