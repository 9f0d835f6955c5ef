export { readAttachment, type NewAttachment, type RefusedFile } from './attachments.ts'
export { CHAT_CALLS, type ChatEvents, type SessionDraft } from './calls.ts'
export {
  COMMANDS,
  completeCommand,
  isCommand,
  parseCommand,
  readCommand,
  readModelArgument,
  type ChatAction,
  type CommandOutput,
  type Completion,
  type ReviewVerb,
} from './commands.ts'
export { liveAfter, SILENT, type LiveReply } from './live-reply.ts'
export { brokeOff, endsInAnswer, isKeeping } from './turn-end.ts'
export {
  prefixTokens,
  sectionText,
  type AssistantMessage,
  type Attachment,
  type Earlier,
  type Message,
  type ModelMessage,
  type NoteMessage,
  type Prefix,
  type PrefixSection,
  type Review,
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
} from './types.ts'
