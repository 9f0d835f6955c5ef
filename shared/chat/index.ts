export { CHAT_CALLS, type ChatEvents, type NewAttachment, type SessionDraft } from './calls.ts'
export { rulesCarried } from './carried-rules.ts'
export {
  COMMANDS,
  completeCommand,
  isCommand,
  readCommand,
  readModelArgument,
  runsAside,
  type ApprovalVerb,
  type ChatAction,
  type CommandOutput,
  type Completion,
  type Retrial,
} from './commands.ts'
export { liveAfter, SILENT, type LiveReply } from './live-reply.ts'
export { recallWords } from './recall-words.ts'
export { AGENT_CHAT_SETTINGS, CHAT_SETTINGS, DEFAULT_STEPS, OWN_CHAT_SETTINGS } from './settings.ts'
export { changesOf, detailsOf, sourcesIn, todosIn } from './tool-details.ts'
export { shownName, stepSentence, toolSentence } from './tool-sentence.ts'
export { brokeOff, endsInAnswer, lastTurnOf, savesKnowledge } from './turn-end.ts'
export {
  eventNote,
  imagesIn,
  prefixTokens,
  sectionText,
  type AssistantMessage,
  type Attachment,
  type BackgroundReview,
  type Earlier,
  type Image,
  type Message,
  type MessagePart,
  type ModelMessage,
  type NoteMessage,
  type Prefix,
  type PrefixSection,
  type Recall,
  type RecalledItem,
  type ReviewReason,
  type SectionKind,
  type Session,
  type SessionOpening,
  type SessionSummary,
  type StoredMessage,
  type Told,
  type ToolCall,
  type ToolDefinition,
  type ToolMessage,
  type TurnEvent,
  type UserMessage,
  type Versions,
} from './types.ts'
export { factIn, hasWrite, meantToSave } from './unsaved.ts'
