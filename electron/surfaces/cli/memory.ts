import { Option, type Command } from 'commander'
import { RELAY_VARIABLE, relayWrite, writeAsAgent, writeAsUser, type MemoryStep } from '#core/changes'
import { excerpt, notesLikeAdded, readMemory, readMemoryFiles, type MemoryOperation } from '#core/memory'
import {
  ENTRY_TARGETS,
  formatUsage,
  MEMORY_FILE_NAMES,
  MEMORY_TARGETS,
  serializeEntries,
  type EntryTarget,
  type MemoryTarget,
} from '#shared/memory'
import { Failure, phrase } from '#shared/problems'
import { explain } from '../lib/advice.ts'
import { fail, note, print, printJson, warn } from '../lib/output.ts'
import { defineApprovals } from './approvals.ts'
import { runsAsAgent, settledProfile, type JsonOption } from './context.ts'
import { defineErase } from './memory-erase.ts'
import { assertFolderFits, importFile, showNotes, tiedToNotes } from './memory-notes.ts'
import { defineProvider, sendWrites } from './memory-provider.ts'
import { subcommand } from './subcommand.ts'

interface TargetFlag {
  target: EntryTarget
  folder?: string
}

const targetOption = () =>
  new Option('-t, --target <file>', 'which file, or the notes').choices(ENTRY_TARGETS)
const FOLDER = ['--folder <dir>', 'with --target notes: the folder that a note is for'] as const

export function define(memory: Command): void {
  subcommand(memory, 'show', 'print the entries and how full each file is')
    .addOption(targetOption())
    .option(...FOLDER)
    .option('--json', 'print JSON, for both files or for the notes')
    .action(({ target, folder, json }: Partial<TargetFlag> & JsonOption) => {
      assertFolderFits(target, folder)
      return target === 'notes' ? showNotes(memory, folder, json) : show(memory, { target, json })
    })

  const writing = (usage: string, about: string) =>
    subcommand(memory, usage, about)
      .addOption(targetOption().default('memory'))
      .option(...FOLDER)

  writing('add <text>', 'add an entry').action((content: string, flags: TargetFlag) =>
    write(memory, flags, { action: 'add', content }),
  )
  writing('replace <old> <new>', 'replace the whole entry that holds OLD').action(
    (old_text: string, content: string, flags: TargetFlag) =>
      write(memory, flags, { action: 'replace', old_text, content }),
  )
  writing('remove <old>', 'remove the entry that holds OLD').action((old_text: string, flags: TargetFlag) =>
    write(memory, flags, { action: 'remove', old_text }),
  )
  subcommand(
    memory,
    'import <file>',
    'add the entries of a file or of - for stdin: parted by § lines, or a Markdown list',
  )
    .addOption(targetOption().default('notes'))
    .option(...FOLDER)
    .option('--dry-run', 'only show what would be added')
    .action((file: string, flags: TargetFlag & { dryRun?: boolean }) => importFile(memory, file, flags))
  defineErase(memory)
  defineProvider(memory)
  defineApprovals(memory, 'memory')
}

async function show(
  command: Command,
  { target, json }: { target?: MemoryTarget } & JsonOption,
): Promise<void> {
  const { profile, settings } = await settledProfile(command)
  const files = await readMemoryFiles(profile, settings)
  if (json) {
    const shape = (name: MemoryTarget) => {
      const { entries, chars, limit, path, enabled, problem } = files[name]
      return { entries, chars, limit, path, enabled, error: problem && explain(problem) }
    }
    printJson({ memory: shape('memory'), user: shape('user') })
  }

  for (const name of target ? [target] : MEMORY_TARGETS) {
    const { entries, chars, limit, path, enabled, problem, warning } = files[name]
    if (warning) warn([warning])
    if (problem) fail(problem)
    else if (!json) {
      print(
        `${MEMORY_FILE_NAMES[name]} [${formatUsage(chars, limit)}]${enabled ? '' : ' (turned off)'}  ${path}`,
      )
      print(`${serializeEntries(entries) || '(empty)'}\n`)
    }
  }
}

async function write(
  command: Command,
  { target, folder }: TargetFlag,
  operation: MemoryOperation,
): Promise<void> {
  assertFolderFits(target, folder)
  const { profile, settings } = await settledProfile(command)
  const operations = target === 'notes' ? await tiedToNotes(profile, operation, folder) : [operation]
  const step: MemoryStep = { kind: 'memory', target, operations }
  const relay = process.env[RELAY_VARIABLE]

  const outcome = relay
    ? await relayWrite(relay, profile, step)
    : runsAsAgent()
      ? await writeAsAgent(profile, [step], { actor: 'agent', settings })
      : await writeAsUser(profile, [step], { onFindings: 'accept' })
  if (outcome.status === 'refused') throw new Failure(outcome.problem)
  if (outcome.status === 'waiting') {
    print(`Not saved yet: ${outcome.pendingId} waits for the user's approval.`)
    return
  }

  for (const { reason } of 'findings' in outcome ? outcome.findings : []) {
    note(`warning: saved as your own text, though the safety scan flags it. ${reason.message}.`)
  }
  if (target === 'notes') {
    for (const { text } of await notesLikeAdded(profile, operations))
      note(`${phrase('noteIsLike').message} ${excerpt(text)}`)
    if (!settings.config.memory.memory_enabled)
      note('warning: memory is turned off, so notes are not recalled.')
    print(outcome.status === 'saved' ? 'Saved notes' : 'Nothing to change in notes')
    return
  }
  const { file } = await readMemory(profile, settings, target)
  if (!file.enabled) note(`warning: ${MEMORY_FILE_NAMES[target]} is turned off, so sessions do not see it.`)
  const done = outcome.status === 'saved' ? 'Saved' : 'Nothing to change in'
  print(`${done} ${MEMORY_FILE_NAMES[target]} [${formatUsage(file.chars, file.limit)}]`)
  if (!relay) await sendWrites(profile)
}
