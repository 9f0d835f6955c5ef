import { stripVTControlCharacters } from 'node:util'
import { z } from 'zod'
import {
  assertConfined,
  assertNamesNoRealHome,
  ensureFolder,
  fenced,
  pathIn,
  permitCommand,
  shellFor,
  toolEnvironment,
} from '#core/permissions'
import { runProcess } from '#core/platform'
import { defineTool } from '../tool.ts'

const DEFAULT_SECONDS = 180
const MAX_SECONDS = 3600

export const terminalTool = defineTool({
  name: 'terminal',
  toolset: 'terminal',
  effects: ['run'],
  description:
    'Run a command in a new bash (PowerShell on Windows without Git), with no input; cd and variables do not carry over. ' +
    'The user may be asked first. Use the file tools to read, search and edit.',
  input: z.object({
    command: z
      .string()
      .trim()
      .min(1)
      .max(100_000)
      .refine((text) => !text.includes('\0'), 'It has a NUL character'),
    timeout: z.coerce
      .number()
      .min(0)
      .nullish()
      .meta({ type: 'integer', description: `Seconds; ${DEFAULT_SECONDS} by default.` }),
    workdir: z.string().nullish(),
  }),

  async run({ command, timeout, workdir }, context) {
    const { profile, settings, session, workspace, signal } = context
    const cwd = pathIn(profile, workspace.cwd, workdir ?? '')
    const { confine } = workspace
    await assertConfined(confine, cwd)
    if (confine) assertNamesNoRealHome(confine, command)
    await ensureFolder(profile, cwd)
    await permitCommand(context, command, cwd)

    const seconds = Math.min(timeout || DEFAULT_SECONDS, MAX_SECONDS)
    const shell = await shellFor(profile.host, command)
    const env = await toolEnvironment(profile, settings, session.id)
    const options = { cwd, env, signal, timeoutMs: seconds * 1000 }
    const { file, args } = confine ? fenced(confine.protection, confine, cwd, shell) : shell
    const { output, exitCode, killed } = await runProcess(file, args, options)
    const endings = {
      timeout: { error: `Timed out after ${seconds} s. The command and all that it started were killed.` },
      stopped: { error: 'The user stopped the turn. The command and all that it started were killed.' },
      lingered: {
        note: 'What it left running was killed. To keep a background process, redirect its output to a file.',
      },
    }
    const ending = killed && endings[killed]
    const text = stripVTControlCharacters(output).replaceAll('\r\n', '\n').trimEnd()
    return {
      content: {
        success: exitCode === 0 && (!killed || killed === 'lingered'),
        output: text,
        exit_code: exitCode,
        ...(shell.name !== 'bash' && { shell: shell.name }),
        ...ending,
      },
      details: { printed: { kind: 'output', text }, exitCode, ...ending },
      folder: cwd,
    }
  },
})
