import type { Incoming } from '#core/features/telegram'
import { pause, readCapped } from '#core/platform'
import { readAttachment, type Attachment } from '#shared/chat'
import { LIMITS } from '#shared/lib'
import { failure } from '#shared/problems'
import { apiSignal, codeOf, waitAfter } from './client.ts'
import type { Job } from './job.ts'

type File = NonNullable<Incoming['file']>

const ATTEMPTS = 3
const DOWNLOAD_MS = 120_000

/** Reads no further than just past the limit, whatever size was stated. */
async function download({ client, signal }: Job, { id }: File): Promise<Blob> {
  const { file_path: path = '' } = await client.api.getFile(id, apiSignal(signal))
  const response = await client.download(path, AbortSignal.any([signal, AbortSignal.timeout(DOWNLOAD_MS)]))
  if (!response.ok) {
    await response.body?.cancel()
    throw new Error(`HTTP ${response.status}`)
  }
  return new Blob([await readCapped(response.body, LIMITS.attachmentBytes)])
}

async function fetchFile(job: Job, file: File): Promise<Blob> {
  for (let failures = 0; ; failures++) {
    try {
      return await download(job, file)
    } catch (error) {
      const mayPass = codeOf(error) !== 400 && failures + 1 < ATTEMPTS
      if (!mayPass || !(await pause(waitAfter(error, failures), job.signal)))
        throw failure('telegramDownload', { name: file.name, cause: job.client.causeOf(error) })
    }
  }
}

async function attach(job: Job, file: File): Promise<Attachment> {
  const { name } = file
  if (file.size > LIMITS.attachmentBytes) throw failure('attachmentTooLarge', { name })
  const blob = await fetchFile(job, file)
  const read = await readAttachment({ name, size: blob.size, arrayBuffer: () => blob.arrayBuffer() })
  if (read.kind !== 'refused') return read
  if (read.reason === 'tooLarge') throw failure('attachmentTooLarge', { name })
  throw failure(read.reason === 'legacy' ? 'telegramFileEncoding' : 'telegramFileKind', { name })
}

/** The message's files, and what it quotes. */
export async function attachmentsOf(job: Job): Promise<Attachment[]> {
  const { quote } = job.message
  const attachments: Attachment[] = quote ? [{ kind: 'text', name: 'quoted message', text: quote }] : []
  for (const { file } of job.album) if (file) attachments.push(await attach(job, file))
  return attachments
}
