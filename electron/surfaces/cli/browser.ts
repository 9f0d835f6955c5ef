import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { Browser } from '#core/models/sign-in/sign-in.ts'
import { note } from '../lib/output.ts'
import { unlessStopped } from './stop-signals.ts'

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

function openInBrowser(url: string): void {
  const [program = 'xdg-open', ...args] = OPENERS[process.platform] ?? []
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => note('No browser could be opened from here.'))
    .unref()
}

/** Takes the user through a sign-in. Resolves to false if they stopped it. */
export async function withBrowser(
  service: string,
  opens: boolean,
  signIn: (browser: Browser) => Promise<void>,
): Promise<boolean> {
  const isSignedIn = await unlessStopped(async (signal) => {
    using lines = createInterface({ input: process.stdin, terminal: false })
    await signIn({
      signal,
      pasted: lines[Symbol.asyncIterator](),
      open(url) {
        note(`Sign in with ${service} at:\n${url}`)
        note('If the browser is on another machine, paste here the address that it ends on.')
        if (opens) openInBrowser(url)
      },
    })
    return true
  })
  return isSignedIn ?? false
}
