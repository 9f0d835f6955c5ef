import { z } from 'zod'
import {
  assertConfined,
  assertNamesNoRealHome,
  ensureFolder,
  parseCommandLine,
  pathIn,
  permitCommand,
  protectionOf,
  shellFor,
  toolEnvironment,
} from '#core/permissions'
import { withFolderChanges } from '../changing-files.ts'
import { flag, oneOrMore, unlisted } from '../fields.ts'
import { admitCommand } from '../keep-rules/admit.ts'
import { MAX_SECONDS, Processes } from '../process/processes.ts'
import { defineTool } from '../tool.ts'
import { runInBackground, runToItsEnd } from './run.ts'

const NO_TERMINAL = 'It has no terminal, only pipes.'

const input = z.object({
  command: z
    .string()
    .trim()
    .min(1)
    .max(100_000)
    .refine((text) => !text.includes('\0'), 'It has a NUL character'),
  timeout: z.coerce.number().min(0).nullish().meta({ type: 'integer', description: 'Seconds.' }),
  workdir: z.string().nullish(),
  background: flag.describe('For a server or a long job. Follow it with process.'),
  outside_fence: flag.describe('Only after the fence has stopped it.'),
  pty: unlisted(flag),
  // The model is always told when a background command ends.
  notify_on_complete: unlisted(flag),
  notify: unlisted(z.union([z.array(z.string()), flag])),
  watch_patterns: unlisted(oneOrMore(z.string())),
})

export const terminalTool = defineTool({
  name: 'terminal',
  toolset: 'terminal',
  effects: ['run'],
  description:
    'Run a command in a new bash (PowerShell on Windows without Git), with no input; cd and variables do not carry over. ' +
    'The user may be asked first. Use the file tools to read, search and edit.',
  input,
  offer: ({ isBuiltIn }) => (isBuiltIn ? input.omit({ background: true }) : input),

  async run(
    { command: text, timeout, workdir, outside_fence, background, pty, notify, watch_patterns },
    context,
  ) {
    const { profile, settings, session, workspace } = context
    const cwd = pathIn(profile, workspace.cwd, workdir ?? '')
    const { confine } = workspace
    await assertConfined(confine, cwd)
    if (confine) assertNamesNoRealHome(confine, text)
    await ensureFolder(profile, cwd)
    const shell = await shellFor(profile.host, text)
    const command = parseCommandLine(text, shell.name === 'PowerShell')
    const admitted = await admitCommand(context, command, cwd)
    const protection = confine?.protection ?? (await protectionOf(profile, settings))
    const leave = await permitCommand(context, { command, cwd, protection, wantsOut: outside_fence === true })

    const run = { ...leave, command, cwd, shell, env: await toolEnvironment(profile, settings, session.id) }
    const awaited = [watch_patterns ?? [], Array.isArray(notify) ? notify : []].flat()
    const seconds = Math.min(timeout || settings.config.terminal.timeout, MAX_SECONDS)
    const { all } = context.runtime.part(Processes)
    const earlier = new Set(all.keys())
    const leftRunning = () =>
      [...all.values()].find((one) => !earlier.has(one.id) && one.command === text && !one.ending)
    const result = await withFolderChanges(
      context,
      () => (background ? runInBackground(context, run, awaited) : runToItsEnd(context, run, seconds)),
      { ...admitted, isBackground: background, leftRunning },
    )
    const content = {
      ...result.content,
      ...(shell.name !== 'bash' && { shell: shell.name }),
      ...(pty && { pty: NO_TERMINAL }),
    }
    return { ...result, content, folder: cwd }
  },
})
