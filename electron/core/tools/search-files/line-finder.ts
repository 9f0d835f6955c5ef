import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { failure, messageOf } from '#shared/problems'

const PROGRAM = `
  const { parentPort, workerData: pattern } = process.getBuiltinModule('node:worker_threads')
  parentPort.on('message', (text) => {
    const lines = text.split(/\\r\\n?|\\n/)
    if (lines.at(-1) === '') lines.pop()
    parentPort.postMessage(lines.flatMap((line, index) => {
      const column = line.search(pattern)
      const from = line.length > 300 ? Math.max(0, column - 100) : 0
      return column < 0 ? [] : [{ line: index + 1, text: line.slice(from, from + 300) }]
    }))
  })`

export interface FoundLine {
  line: number
  /** Of a long line, the part around the match. */
  text: string
}

/** A pattern may backtrack for ever, so it runs in a thread of its own, which unlike a task can be ended. */
export class LineFinder {
  private readonly worker: Worker

  constructor(pattern: string) {
    this.worker = new Worker(PROGRAM, { eval: true, workerData: compile(pattern), execArgv: [] })
  }

  /** Rejects when the signal aborts. */
  async find(text: string, signal: AbortSignal): Promise<FoundLine[]> {
    this.worker.postMessage(text)
    const [found] = await once(this.worker, 'message', { signal })
    return found
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.worker.terminate()
  }
}

/** Models write for ripgrep, where `(?i)` is the way to ignore case. */
function compile(pattern: string): RegExp {
  const source = pattern.replace(/^\(\?i\)/, '')
  try {
    return new RegExp(source, `${source === pattern ? '' : 'i'}${/\\p\{/i.test(source) ? 'u' : ''}`)
  } catch (error) {
    throw failure('patternInvalid', { cause: messageOf(error) })
  }
}
