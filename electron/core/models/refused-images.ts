// An image that a model has refused is not sent to it again. Another model still gets it.
import { imagesIn, type AssistantMessage, type Attachment, type ModelMessage } from '#shared/chat'

type Scope = AssistantMessage['imagesLeftOut']

const LEFT_OUT = 'This is an image that you could not be sent. Tell the user if the answer depends on it.'

const asText = (file: Attachment): Attachment =>
  file.kind === 'image' ? { kind: 'text', name: file.name, text: LEFT_OUT } : file

function withoutImages(message: ModelMessage): ModelMessage {
  if (message.role === 'user') return { ...message, attachments: message.attachments?.map(asText) }
  if (message.role === 'assistant' || !message.images?.length) return message
  return { ...message, images: undefined, output: `${message.output}\n${LEFT_OUT}` }
}

export const countImages = (messages: readonly ModelMessage[]) => messages.flatMap(imagesIn).length

/** Omits the images that earlier requests omitted, which keeps the cache valid, and those in `more`. */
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
    sent.push(scope ? withoutImages(message) : message)
  }
  return sent.toReversed()
}
