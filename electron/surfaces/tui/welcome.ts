import { sep } from 'node:path'
import { carryOver } from '#core/features/carry-over'
import { freeFolderAround, protectionStatus } from '#core/permissions'
import { attempt, type Problem } from '#shared/problems'
import { withProfile } from '../lib/advice.ts'
import type { OpenChat } from './open-chat.ts'
import { noteRow, problemRow, warningRow } from './rows.ts'
import { hang, paragraph, safeLine, stack, type Block } from './text.ts'
import { accent, bold, caution, muted, plain } from './theme.ts'

const SETUP = [
  'talaria config set model.provider openrouter',
  'talaria config set model.default MODEL',
  'talaria config set OPENROUTER_API_KEY KEY',
]

/** The window's advice is to open its Settings; here it is what to type. */
export function troubleRow(problem: Problem): Block {
  if (problem.code !== 'noModel') return problemRow(problem)
  return stack(
    paragraph(`${problem.message} Choose one in the window, or in another terminal:`, plain, caution('! ')),
    ...SETUP.map((line) => paragraph(withProfile(line), accent, '    ')),
    paragraph('The /memory and /skills commands work without one.'),
  )
}

/** Where the chat runs, what it starts from, and what would stop it. */
export async function welcome(chat: OpenChat): Promise<Block[]> {
  const { profile, options, session, prefix } = chat
  const settings = await chat.conversation.settings()
  const endpoint = await attempt(() => chat.conversation.endpoint(settings))
  const protection = await protectionStatus(profile, settings)
  const freeFolder = await freeFolderAround(profile, settings, options.cwd, protection.kind !== 'watched')
  const { userHome } = profile.host
  const folder = `${options.cwd}${sep}`.startsWith(userHome + sep)
    ? `~${options.cwd.slice(userHome.length)}`
    : options.cwd
  const { sections = [] } = settings.broken || settings.ignoresFile ? {} : await carryOver(profile)
  const lacking = sections.filter(({ unsupported }) => unsupported.length > 0).map(({ name }) => name)
  const inFull = prefix?.sections.filter(({ kind }) => kind === 'pinned' || kind === 'preloaded') ?? []
  return [
    stack(
      hang('  ', bold('Talaria') + muted(` · profile ${profile.id} · ${safeLine(folder)}`)),
      session && noteRow(`Resumed ${session.id}`),
      inFull.length > 0 && noteRow(`Skills in full: ${inFull.map(({ name }) => name).join(', ')}`),
      noteRow(protection.summary.message),
      freeFolder !== undefined && noteRow(`The agent works freely in ${freeFolder}.`),
      lacking.length > 0 &&
        noteRow(
          withProfile(`Not all of config.yaml carries over (${lacking.join(', ')}): see talaria doctor`),
        ),
      noteRow('/help lists the commands and keys.'),
    ),
    ...(endpoint.ok ? [] : [troubleRow(endpoint.problem)]),
    ...settings.warnings.map(warningRow),
  ]
}
