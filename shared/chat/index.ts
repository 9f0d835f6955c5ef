export { readAttachment, type NewAttachment, type RefusedFile } from './attachments.ts'
export { CHAT_CALLS, type ChatEvents, type SessionDraft } from './calls.ts'
export {
  COMMANDS,
  completeCommand,
  isCommand,
  parseCommand,
  readCommand,
  readModelArgument,
  type ApprovalVerb,
  type ChatAction,
  type CommandOutput,
  type Completion,
  type Retrial,
} from './commands.ts'
export { liveAfter, SILENT, type LiveReply } from './live-reply.ts'
export { CHAT_SETTINGS, OWN_CHAT_SETTINGS } from './settings.ts'
export { detailsOf } from './tool-details.ts'
export { toolSentence } from './tool-sentence.ts'
export { brokeOff, endsInAnswer, savesKnowledge } from './turn-end.ts'
export {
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
