import { stripVTControlCharacters } from 'node:util'
import { z } from 'zod'
import {
  assertConfined,
  assertNamesNoRealHome,
  ensureFolder,
  parseCommandLine,
  pathIn,
  permitCommand,
  protectionOf,
  runPermitted,
  shellFor,
  toolEnvironment,
} from '#core/permissions'
import type { Phrase } from '#shared/problems'
import { watchContextFiles } from '../context-files.ts'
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
    outside_fence: z
      .union([z.boolean(), z.stringbool()])
      .nullish()
      .describe('Only after the fence has stopped it.'),
  }),

  async run({ command: text, timeout, workdir, outside_fence }, context) {
    const { profile, settings, session, workspace } = context
    const cwd = pathIn(profile, workspace.cwd, workdir ?? '')
    const { confine } = workspace
    await assertConfined(confine, cwd)
    if (confine) assertNamesNoRealHome(confine, text)
    await ensureFolder(profile, cwd)
    const shell = await shellFor(profile.host, text)
    const command = parseCommandLine(text, shell.name === 'PowerShell')
    const protection = confine?.protection ?? (await protectionOf(profile, settings))
    const leave = await permitCommand(context, { command, cwd, protection, wantsOut: outside_fence === true })

    const seconds = Math.min(timeout || DEFAULT_SECONDS, MAX_SECONDS)
    const env = await toolEnvironment(profile, settings, session.id)
    const noteContextFiles = await watchContextFiles(context)
    const result = await runPermitted(context, {
      ...leave,
      command,
      cwd,
      shell,
      env,
      timeoutMs: seconds * 1000,
    })
    await noteContextFiles()

    const { output, exitCode, killed, told, stoppedBy, isFollowed } = result
    const endings = {
      timeout: { error: `Timed out after ${seconds} s. The command and all that it started were killed.` },
      stopped: { error: 'The user stopped the turn. The command and all that it started were killed.' },
      lingered: {
        note: 'What it left running was killed. To keep a background process, redirect its output to a file.',
      },
    }
    const ending = killed
      ? endings[killed]
      : isFollowed && { note: 'What it left running ends with this session.' }
    const wayOut = workspace.ask
      ? 'If it must do that, call it again with outside_fence true, and the user is asked.'
      : 'Do not try it another way.'
    const printed = stripVTControlCharacters(output).replaceAll('\r\n', '\n').trimEnd()
    return {
      content: {
        success: exitCode === 0 && (!killed || killed === 'lingered'),
        output: printed,
        exit_code: exitCode,
        ...(shell.name !== 'bash' && { shell: shell.name }),
        ...ending,
        ...(stoppedBy && { fence: `${stoppedBy.message} ${wayOut}` }),
        ...(told.length > 0 && { home_changes: told.map(({ message }) => message) }),
      },
      details: {
        printed: { kind: 'output', text: printed },
        exitCode,
        ...ending,
        notice: stoppedBy ?? told.find((said): said is Phrase => said.code === 'commandChangeUncovered'),
      },
      folder: cwd,
    }
  },
})
