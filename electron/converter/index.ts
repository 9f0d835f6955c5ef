// The thread that turns one document into Markdown. It loads only the parser that it needs.
import { parentPort, workerData } from 'node:worker_threads'
import type { Converted, DocumentKind, Source } from '#core/media'

const CONVERTERS: Record<DocumentKind, () => Promise<{ convert: (source: Source) => Promise<Converted> }>> = {
  pdf: () => import('./pdf.ts'),
  docx: () => import('./docx.ts'),
  xlsx: () => import('./xlsx.ts'),
  html: () => import('./html.ts'),
}

const source: Source = workerData
void CONVERTERS[source.kind]()
  .then(({ convert }) => convert(source))
  .then((converted) => parentPort?.postMessage(converted))
