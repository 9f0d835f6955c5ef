// An image that a model has refused is not sent to it again. Another model still gets it.
import type { AssistantMessage, Attachment, ModelMessage } from '#shared/chat'

type Scope = AssistantMessage['imagesLeftOut']

const LEFT_OUT = 'This is an image that you could not be sent. Tell the user if the answer depends on it.'

const asText = (file: Attachment): Attachment =>
  file.kind === 'image' ? { kind: 'text', name: file.name, text: LEFT_OUT } : file

export const countImages = (messages: readonly ModelMessage[]) =>
  messages
    .flatMap((message) => (message.role === 'user' ? (message.attachments ?? []) : []))
    .filter(({ kind }) => kind === 'image').length

/** Leaves out what earlier replies left out, so that each request extends the one before, and `more` besides. */
export function withoutRefusedImages(
  messages: readonly ModelMessage[],
  model: string,
  more?: Scope,
): ModelMessage[] {
  let scope = more
  const sent: ModelMessage[] = []
  for (const message of messages.toReversed()) {
    const isAnswer =
      message.role === 'assistant' && message.model === model && (message.text || message.calls.length > 0)
    if (isAnswer && scope !== 'all') scope = message.imagesLeftOut
    sent.push(
      scope && message.role === 'user'
        ? { ...message, attachments: message.attachments?.map(asText) }
        : message,
    )
  }
  return sent.toReversed()
}
