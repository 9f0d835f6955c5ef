// Downloads a model. A file gets its name only once it matches the checksum that the hub gave.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Host } from '#core/config'
import { cannotWrite, renameWithRetry } from '#core/platform'
import type { DownloadProgress } from '#shared/models'
import { failure, Failure, messageOf } from '#shared/problems'
import { openFile, pin, type Pinned } from './hub.ts'
import { meter, type Meter } from './meter.ts'
import { discardPart, holdingModel, partOf, preparePart, sizeOf } from './part.ts'
import { spell, type Source } from './source.ts'

export interface DownloadOptions {
  signal?: AbortSignal
  onProgress?(this: void, progress: DownloadProgress): void
  /** A connection that is silent for this long is dropped and tried again. */
  stallMs?: number
  /** The wait before the first retry. Each later one is twice as long. */
  retryMs?: number
}

interface Job extends Required<Omit<DownloadOptions, 'onProgress'>> {
  host: Host
  source: Source
  report: Meter
}

/** Consecutive failures allowed. The first request gives up sooner, as the user is probably offline. */
const TRIES = { asking: 3, fetching: 6 }

export async function downloadModel(
  host: Host,
  source: Source,
  {
    signal = new AbortController().signal,
    onProgress,
    stallMs = 30_000,
    retryMs = 1000,
  }: DownloadOptions = {},
): Promise<Pinned & { path: string; wasThere: boolean }> {
  let isOver = false
  const report = meter((progress) => isOver || onProgress?.(progress))
  const job = { host, source, signal, stallMs, retryMs, report }
  try {
    return await holdingModel(host, source.file, async (path) => {
      const pinned = await persist(job, TRIES.asking, (stop) => pin(host, source, stop))
      if ((await sizeOf(path)) !== undefined) {
        if (!(await matches(job, path, pinned)))
          throw failure('downloadNameTaken', { path, file: source.file })
        return { ...pinned, path, wasThere: true }
      }
      await preparePart(path, { source: spell(source), sha256: pinned.sha256, bytes: pinned.bytes })
      await fetchPart(job, partOf(path), pinned)
      const isSound = await matches(job, partOf(path), pinned)
      if (isSound) await renameWithRetry(partOf(path), path)
      await discardPart(path)
      if (!isSound) throw failure('downloadCorrupt', { file: source.file })
      return { ...pinned, path, wasThere: false }
    })
  } catch (error) {
    throw signal.aborted ? failure('downloadStopped', { file: source.file }) : error
  } finally {
    isOver = true
  }
}

/** Retries until `tries` failures in a row. A step calls `heard` on activity, and progress resets the count. */
async function persist<T>(
  { source, signal, stallMs, retryMs }: Job,
  tries: number,
  step: (stop: AbortSignal, heard: (isNew: boolean) => void) => Promise<T>,
): Promise<T> {
  for (let failed = 0; ; failed++) {
    const stall = new AbortController()
    const timer = setTimeout(() => stall.abort(new Error(`no answer for ${stallMs / 1000} s`)), stallMs)
    try {
      return await step(AbortSignal.any([signal, stall.signal]), (isNew) => {
        timer.refresh()
        if (isNew) failed = 0
      })
    } catch (error) {
      if (error instanceof Failure || signal.aborted) throw error
      const detail = messageOf((error instanceof Error && error.cause) || error) || messageOf(error)
      if (failed + 1 >= tries) throw failure('hubUnreachable', { hub: source.hub, detail })
    } finally {
      clearTimeout(timer)
    }
    await sleep(retryMs * 2 ** failed, undefined, { signal })
  }
}

async function fetchPart(job: Job, part: string, pinned: Pinned): Promise<void> {
  const { host, source, report } = job
  await using file = await open(part, 'r+')
  let done = (await file.stat()).size
  // Only new bytes count as progress, or a server that ignores ranges could be retried for ever.
  let furthest = done
  const unwritable = cannotWrite(part)

  await persist(job, TRIES.fetching, async (stop, heard) => {
    if (done >= pinned.bytes) return
    try {
      const { start, body } = await openFile(host, source, pinned, done, stop)
      await file.truncate(start).catch(unwritable)
      done = start
      for await (const chunk of body) {
        for (let offset = 0; offset < chunk.length;) {
          const { bytesWritten } = await file.write(chunk, offset, undefined, done).catch(unwritable)
          offset += bytesWritten
          done += bytesWritten
        }
        // More than was announced cannot match, and could fill the disk.
        if (done > pinned.bytes) return
        heard(done > furthest)
        furthest = Math.max(furthest, done)
        report('downloading', done, pinned.bytes)
      }
      if (done < pinned.bytes) throw new Error('the connection closed early')
    } catch (error) {
      if (!(error instanceof Failure || job.signal.aborted)) report('retrying', done, pinned.bytes)
      throw error
    }
  })
  await file.sync()
}

/** Hashes what is on disk, a megabyte at a time, so that other work goes on in between. */
async function matches({ signal, report }: Job, path: string, { bytes, sha256 }: Pinned): Promise<boolean> {
  if ((await sizeOf(path)) !== bytes) return false
  const hash = createHash('sha256')
  const stream = createReadStream(path, { highWaterMark: 1 << 20, signal })
  for await (const chunk of stream) {
    hash.update(chunk)
    report('verifying', stream.bytesRead, bytes)
  }
  return hash.digest('hex') === sha256
}
