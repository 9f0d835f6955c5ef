export { CarryOverSettings } from './carry-over.tsx'
export { ToolSettings } from './tool-settings.tsx'
