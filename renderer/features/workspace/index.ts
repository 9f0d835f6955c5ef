export { CommandSettings } from './command-settings.tsx'
export { FolderButton } from './folder-button.tsx'
export { QuestionCard } from './question-card.tsx'
export { ToolRow } from './tool-row.tsx'
