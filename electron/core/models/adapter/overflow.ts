import type { AssistantMessage } from '@earendil-works/pi-ai'
import { isContextOverflow } from '@earendil-works/pi-ai/utils/overflow'
import { BLANK_REPLY } from './messages.ts'

/** The library knows each hosted provider's wording. Servers that people run themselves have many more. */
const LOOSELY_WORDED =
  /context.{0,20}(length|window|size)|maximum.{0,20}tokens.{0,80}(input|prompt|messages)/i

export const isOverflow = (errorMessage: string) =>
  isContextOverflow({ ...BLANK_REPLY, stopReason: 'error', errorMessage }) ||
  LOOSELY_WORDED.test(errorMessage)

/** Some servers truncate the prompt to the window, which leaves no room for a reply. */
export const hadNoRoom = (reply: AssistantMessage, window: number) =>
  reply.stopReason === 'length' && isContextOverflow(reply, window)
