import { formatBytes, formatSeconds, percentOf, secondsLeft, type DownloadProgress } from '#shared/models'
import { note } from '../lib/output.ts'

const VERBS = {
  connecting: 'Connecting',
  downloading: 'Downloading',
  retrying: 'Connection lost, trying again',
  verifying: 'Verifying',
}

function lineOf(progress: DownloadProgress): string {
  const { phase, done, total, bytesPerSecond } = progress
  const left = secondsLeft(progress)
  const pace = bytesPerSecond && left ? `, ${formatBytes(bytesPerSecond)}/s, ${formatSeconds(left)} left` : ''
  return `${VERBS[phase]}: ${percentOf(progress)}%, ${formatBytes(done)} of ${formatBytes(total)}${pace}`
}

/** One line that is redrawn on a terminal. A log gets a line for each phase, and for each tenth. */
export function progressLine() {
  const { stderr } = process
  let last = ''
  return {
    show(this: void, progress: DownloadProgress): void {
      const step = `${progress.phase} ${Math.floor(percentOf(progress) / 10)}`
      if (stderr.isTTY) stderr.write(`\r${lineOf(progress).slice(0, (stderr.columns || 80) - 1)}\u001B[K`)
      else if (step !== last) note(lineOf(progress))
      last = step
    },
    [Symbol.dispose](): void {
      if (stderr.isTTY && last) stderr.write('\r\u001B[K')
    },
  }
}
