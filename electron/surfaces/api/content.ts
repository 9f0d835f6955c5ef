// A message's content, as text and attachments. Nothing is ever fetched.
import { z } from 'zod'
import { readAttachment } from '#core/media'
import { type Attachment } from '#shared/chat'
import { oneLine, textOf, truncate, valueAt } from '#shared/lib'
import { attempt, problem, type Problem } from '#shared/problems'

const PART = z.looseObject({ type: z.string(), text: z.string().optional() })
export const CONTENT = z.preprocess(
  (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? [])),
  z.array(PART, 'expected a string or a list of parts').max(1000),
)

type Part = z.infer<typeof PART>

export interface Content {
  text: string
  attachments: Attachment[]
  /** The parts that could not be taken, by their place. */
  refused: { index: number; problem: Problem }[]
}

async function fromDataUrl(url: string, name: string): Promise<Attachment | Problem> {
  const start = /^data:[^,]*;base64,/i.exec(url)?.[0]
  if (!start) return problem('apiDataUrlWanted')
  const file = await attempt(() => readAttachment(name, Buffer.from(url.slice(start.length), 'base64')))
  if (file.ok) return file.value
  return file.problem.code === 'attachmentKind' ? problem('apiPartUnreadable') : file.problem
}

async function readPart(part: Part, index: number): Promise<string | Attachment | Problem> {
  if (part.type === 'refusal') return textOf(part.refusal)
  if (/^(input_|output_)?text$/.test(part.type)) return part.text ?? ''
  if (part.type === 'file') {
    const name = truncate(oneLine(textOf(valueAt(part.file, ['filename']))), 200) || `file-${index + 1}`
    return fromDataUrl(textOf(valueAt(part.file, ['file_data'])), name)
  }
  if (part.type !== 'image_url' && part.type !== 'input_image')
    return problem('apiUnsupported', { what: truncate(part.type, 60) })
  const url = textOf(valueAt(part.image_url, ['url']) ?? part.image_url)
  const image = await fromDataUrl(url, `image-${index + 1}`)
  return 'kind' in image && image.kind === 'text' ? problem('apiPartUnreadable') : image
}

export async function readContent(parts: Part[]): Promise<Content> {
  const texts: string[] = []
  const content: Omit<Content, 'text'> = { attachments: [], refused: [] }
  for (const [index, part] of parts.entries()) {
    const read = await readPart(part, index)
    if (typeof read === 'string') texts.push(read)
    else if ('kind' in read) content.attachments.push(read)
    else content.refused.push({ index, problem: read })
  }
  return { ...content, text: texts.join('\n') }
}
