// Scales large images down, since providers refuse them or scale them only after upload.
import type { Attachment, Image } from '#shared/chat'
import { logged } from '#shared/problems'

const LONGEST_SIDE = 2000
/** As base64, under the 5 MB that Anthropic takes. */
const MOST_BYTES = 3_500_000
const JPEG_QUALITY = 85

async function scaledDown(bytes: Buffer): Promise<{ mediaType: string; data: string } | undefined> {
  const { Transformer, ResizeFit } = await import('@napi-rs/image')
  const image = new Transformer(bytes)
  const { width, height, format } = await image.metadata(true)
  const side = Math.max(width, height)
  if (side <= LONGEST_SIDE && bytes.length <= MOST_BYTES) return undefined

  // Rotated first, because the EXIF orientation is not kept.
  const box = Math.min(side, LONGEST_SIDE)
  image.rotate().resize({ width: box, height: box, fit: ResizeFit.Inside })
  // PNG keeps a screenshot sharp and a drawing transparent.
  const png = format === 'jpeg' ? undefined : await image.png()
  return png && png.length <= MOST_BYTES
    ? { mediaType: 'image/png', data: png.toString('base64') }
    : { mediaType: 'image/jpeg', data: (await image.jpeg(JPEG_QUALITY)).toString('base64') }
}

/** What cannot be decoded here is sent as it is, and the user is told if the model refuses it. */
export async function smallImage(image: Image): Promise<Image> {
  return {
    ...image,
    ...(await scaledDown(Buffer.from(image.data, 'base64')).catch(logged('scaling an image down'))),
  }
}

export async function withSmallImages(attachments?: Attachment[]): Promise<Attachment[] | undefined> {
  if (!attachments) return undefined
  const fitted: Attachment[] = []
  for (const file of attachments) fitted.push(file.kind === 'image' ? await smallImage(file) : file)
  return fitted
}
