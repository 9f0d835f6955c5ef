// Talaria as a user has it: by its command, with nothing of the checkout.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { projectDir } from '#testing/scratch.ts'
import { tinyModel } from '#testing/tiny-model.ts'
import { expect, launchOptions } from './app.ts'

const suffix = process.arch === 'x64' ? '' : `-${process.arch}`
const LAYOUTS = {
  linux: [`linux${suffix}-unpacked`, 'talaria', 'resources/bin/talaria'],
  darwin: [`mac${suffix}/Talaria.app`, 'Contents/MacOS/Talaria', 'Contents/Resources/bin/talaria'],
  win32: [`win${suffix}-unpacked`, 'Talaria.exe', 'resources/bin/talaria.cmd'],
}
const [folder, executablePath, commandPath] = LAYOUTS[process.platform]

export const unpackedDir = join(projectDir, 'dist', folder)
export const appIn = (dir) => ({ executable: join(dir, executablePath), command: join(dir, commandPath) })

export function runProgram(program, args, options) {
  // Only a shell runs a .cmd file.
  const [file, ...rest] = program.endsWith('.cmd')
    ? [[program, ...args].map((word) => `"${word}"`).join(' ')]
    : [program, ...args]
  return new Promise<{ code; stdout: string; stderr: string }>((resolve) => {
    execFile(file, rest, { shell: file !== program, ...options }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? error?.signal ?? 0, stdout: String(stdout), stderr: String(stderr) }),
    ).stdin?.end()
  })
}

export const commandOn =
  (home, command, env = {}) =>
  (...args) =>
    runProgram(command, args, { cwd: home.userHome, env: { ...home.env, ...env } })

/** Makes the profile use real llama.cpp, on a model too small to mean anything. */
export function chooseTinyModel(home, gpu = 'off', { layers = 1, window = 16_384 } = {}) {
  const model = {
    provider: 'builtin',
    default: home.path('tiny.gguf'),
    max_tokens: 8,
    context_length: window,
  }
  home.write({
    'tiny.gguf': tinyModel({ layers, window }),
    'config.yaml': `talaria: ${JSON.stringify({ model, local: { temperature: 0, gpu } })}\n`,
  })
}

/** How many tokens the built-in model wrote for a question from the command. */
export async function tokensFromTinyModel(talaria) {
  const { stdout, stderr } = await talaria('chat', '--format', 'stream-json', '-q', 'Hello')
  // This model never ends a reply by itself.
  expect(stderr).toContain('The reply was cut off')
  return JSON.parse(stdout.trim().split('\n').at(-1)).tokens.output
}

const xdotool = async (...args) => (await promisify(execFile)('xdotool', args)).stdout.trim()

/** Runs the command with no argument, chats in its window with real keys, and quits. Returns its stderr. */
export async function chatInWindowOf(command, { home, model, env = {}, timeout = 20_000 }) {
  const options = launchOptions(home, { env })
  const child = spawn(command, [], {
    cwd: options.cwd,
    env: options.env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exited = once(child, 'exit')
  let said = ''
  child.stderr.on('data', (chunk) => (said += chunk))
  try {
    model.reply({ text: 'Seen in the window.' })
    await expect(async () => {
      expect(child.exitCode, said).toBeNull()
      await xdotool('windowactivate', await xdotool('search', '--onlyvisible', '--name', 'Talaria$'))
      // The window shows before its message box takes keys.
      await xdotool('key', 'ctrl+a', 'type', 'typed\n')
      await expect.poll(() => model.requests.at(-1)?.raw ?? '', { timeout: 1500 }).toContain('typed')
    }).toPass({ timeout, intervals: [250] })
    expect(existsSync(home.path('talaria', 'sessions.db'))).toBe(true)
    await xdotool('key', 'ctrl+q')
    await expect.poll(() => child.exitCode).toBe(0)
  } finally {
    child.kill()
    await exited
  }
  return said
}
