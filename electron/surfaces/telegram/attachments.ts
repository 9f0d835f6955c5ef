import { readAttachment } from '#core/media'
import type { Incoming } from '#core/features/telegram'
import { onProblem, pause, readCapped } from '#core/platform'
import { type Attachment } from '#shared/chat'
import { LIMITS } from '#shared/lib'
import { failure } from '#shared/problems'
import { apiSignal, codeOf, waitAfter } from './client.ts'
import type { Job } from './job.ts'

type File = NonNullable<Incoming['file']>

const ATTEMPTS = 3
const DOWNLOAD_MS = 120_000

/** Reads no further than just past the limit, whatever size was stated. */
async function download({ client, signal }: Job, { id }: File): Promise<Uint8Array> {
  const { file_path: path = '' } = await client.api.getFile(id, apiSignal(signal))
  const response = await client.download(path, AbortSignal.any([signal, AbortSignal.timeout(DOWNLOAD_MS)]))
  if (!response.ok) {
    await response.body?.cancel()
    throw new Error(`HTTP ${response.status}`)
  }
  return readCapped(response.body, LIMITS.attachmentBytes)
}

async function fetchFile(job: Job, file: File): Promise<Uint8Array> {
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
  return readAttachment(name, await fetchFile(job, file)).catch(
    onProblem('attachmentKind', () => Promise.reject(failure('telegramFileKind', { name }))),
  )
}

/** The message's files, and what it quotes. */
export async function attachmentsOf(job: Job): Promise<Attachment[]> {
  const { quote } = job.message
  const attachments: Attachment[] = quote ? [{ kind: 'text', name: 'quoted message', text: quote }] : []
  for (const { file } of job.album) if (file) attachments.push(await attach(job, file))
  return attachments
}
