// What a server answers, as text and images for the model.
import type { ContentBlock } from '@modelcontextprotocol/client'
import { readableText, imageTypeOf, smallImage } from '#core/media'
import type { Image } from '#shared/chat'
import { attempt } from '#shared/problems'

export interface ServerAnswer {
  text: string
  images: Image[]
  isError: boolean
}

async function fromBytes(name: string, base64: string, declared = 'unknown type'): Promise<string | Image> {
  const bytes = Buffer.from(base64, 'base64')
  const mediaType = imageTypeOf(bytes)
  if (mediaType) return smallImage({ kind: 'image', name, mediaType, data: bytes.toString('base64') })
  const read = await attempt(() => readableText(name, bytes))
  return (
    (read.ok && read.value?.text) || `[${name}: ${bytes.length} bytes of ${declared}, which cannot be shown.]`
  )
}

async function partOf(block: ContentBlock): Promise<string | Image> {
  if (block.type === 'text') return block.text
  if (block.type === 'resource_link') return `[Resource ${block.name}: ${block.uri}]`
  if (block.type !== 'resource') return fromBytes(block.type, block.data, block.mimeType)
  const { resource } = block
  return 'text' in resource ? resource.text : fromBytes(resource.uri, resource.blob, resource.mimeType)
}

export async function answerOf(
  blocks: ContentBlock[],
  structured?: unknown,
  isError = false,
): Promise<ServerAnswer> {
  const parts = await Promise.all(blocks.map(partOf))
  const text = parts.filter((part) => typeof part === 'string').join('\n')
  // A server that gives both says the same twice.
  return {
    text: text || (structured === undefined ? '' : JSON.stringify(structured)),
    images: parts.filter((part) => typeof part !== 'string'),
    isError,
  }
}
