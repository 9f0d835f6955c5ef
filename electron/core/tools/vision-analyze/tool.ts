import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import { imageTypeOf, smallImage } from '#core/media'
import { otherEndpoint, seesImages, streamReply } from '#core/models'
import { permitTool } from '#core/permissions'
import { download } from '#core/web'
import { explain, failure, problem } from '#shared/problems'
import { openFile } from '../open-file.ts'
import { defineTool, type ToolContext } from '../tool.ts'
const input = z.object({
  image_url: z.string().trim().min(1).describe('A path or a URL.'),
  question: z.string().nullish(),
})

async function bytesAt(
  context: ToolContext,
  place: string,
): Promise<{ name: string; bytes: Uint8Array; sources?: string[] }> {
  const inline = /^data:[^,]*;base64,/.exec(place)
  if (inline) return { name: 'image', bytes: Buffer.from(place.slice(inline[0].length), 'base64') }
  if (/^https?:\/\//i.test(place)) {
    // Turning the web off also closes this way to it.
    await permitTool(context.profile, context.settings, {
      name: 'vision_analyze',
      toolset: 'web',
      effects: ['network'],
    })
    const { url, bytes } = await download(context, place)
    return { name: url.href, bytes, sources: [url.host] }
  }
  const { path, bytes } = await openFile(context, place.startsWith('file://') ? fileURLToPath(place) : place)
  return { name: path, bytes }
}

export const visionAnalyzeTool = defineTool({
  name: 'vision_analyze',
  toolset: 'vision',
  effects: ['read'],
  isReadOnly: true,
  description: 'Look at an image, to answer a question about it.',
  input,
  offer: (facts) => (facts.seesImages ? input : undefined),

  async run({ image_url, question }, context) {
    const { profile, settings, session, signal, endpoint } = context
    const { name, bytes, sources } = await bytesAt(context, image_url)
    const mediaType = imageTypeOf(bytes)
    if (!mediaType) throw failure('fileNotImage', { path: name })
    const image = await smallImage({
      kind: 'image',
      name,
      mediaType,
      data: Buffer.from(bytes).toString('base64'),
    })
    const viewer = otherEndpoint(settings, endpoint, 'auxiliary.vision')
    if (!viewer) {
      if (!(await seesImages(endpoint))) throw failure('modelSeesNoImage', { model: endpoint.model })
      return {
        content: { success: true, message: 'The image is attached.' },
        images: [image],
        details: { sources },
      }
    }

    const { timeout } = settings.config.auxiliary.vision
    const {
      text,
      usage,
      stop,
      problem: fault,
      imagesLeftOut,
    } = await streamReply(profile.host, viewer, {
      prefix: {
        system:
          'You answer for a colleague who cannot see the image. Be exact, and quote any text that matters.',
        tools: [],
      },
      messages: [{ role: 'user', text: question || 'Describe this image.', attachments: [image] }],
      sessionId: session.id,
      signal: AbortSignal.any([signal, AbortSignal.timeout(timeout * 1000)]),
    })
    const silence = signal.aborted
      ? problem('toolStopped')
      : problem('modelSilent', { url: viewer.baseUrl, seconds: timeout })
    const failed = imagesLeftOut
      ? problem('modelSeesNoImage', { model: viewer.model })
      : stop === 'stopped'
        ? silence
        : fault
    if (failed) return { content: { success: false, error: explain(failed) }, usage }
    return {
      content: { success: true, analysis: text },
      details: { sources, printed: { kind: 'text', text } },
      usage,
    }
  },
})
