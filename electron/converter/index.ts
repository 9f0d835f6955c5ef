// The thread that turns one document into Markdown. It loads only the parser that it needs.
import { parentPort, workerData } from 'node:worker_threads'
import type { Converted, DocumentKind, Source } from '#core/media'
import { messageOf } from '#shared/problems'

const CONVERTERS: Record<DocumentKind, () => Promise<{ convert: (source: Source) => Promise<Converted> }>> = {
  pdf: () => import('./pdf.ts'),
  docx: () => import('./docx.ts'),
  xlsx: () => import('./xlsx.ts'),
  html: () => import('./html.ts'),
}

const source: Source = workerData
void CONVERTERS[source.kind]()
  .then(({ convert }) => convert(source))
  .then(
    (converted) => parentPort?.postMessage(converted),
    // The PDF reader's exceptions are not real errors, and Node would report them in its own words.
    (error: unknown) => Promise.reject(new Error(messageOf(error))),
  )
