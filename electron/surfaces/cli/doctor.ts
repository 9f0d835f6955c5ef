import { Option, type Command } from 'commander'
import type { Profile, Settings } from '#core/config'
import { diagnose, diagnoseSkill, diagnostics } from '#core/features/doctor'
import { archivedAs, listArchived, loadCatalog, resolveAll, vagueness } from '#core/skills'
import { assertNever } from '#shared/lib'
import { doctor as words } from '#shared/locales/en/ui/doctor.ts'
import { why } from '#shared/locales/en/ui/why.ts'
import { MEMORY_KEYS } from '#shared/memory'
import type { Remedy } from '#shared/memory-editor'
import { talariaFor } from '../lib/advice.ts'
import { print, printJson, shellWord } from '../lib/output.ts'
import { commaList, profileOf, settledProfile, type JsonOption } from './context.ts'
import { protectionRows, type Row } from './doctor-protection.ts'
import { ruleRows } from './doctor-rules.ts'
import { carryOverRows, toolRows } from './doctor-tools.ts'
import { fixCommand } from './skill-context.ts'

/** Hermes bundles dozens of skills for tools that Talaria lacks. `skills list` has them all. */
const MAX_UNASKED = 20

function fixOf(remedy: Remedy, talaria: string): string {
  switch (remedy.action) {
    case 'remember':
      return `Save it yourself: ${talaria} memory add TEXT`
    case 'review': {
      const there = talariaFor({ id: remedy.item.profile })
      return `${there} memory diff ${remedy.item.id}, then ${there} memory approve ${remedy.item.id}`
    }
    case 'takeBack':
      return 'Take the rejection back in the window, under Approvals.'
    case 'makeRoom':
      return `Use "Make room" in the window, or: ${talaria} config set memory.${MEMORY_KEYS[remedy.target].limit} N`
    case 'add':
      return `${talaria} memory add --target ${remedy.target} -- ${shellWord(remedy.text)}`
    case 'enable':
      return `${talaria} config set memory.${MEMORY_KEYS[remedy.target].enabled} on`
    case 'openMemory':
      return 'Look at it in the window, under Memory.'
    case 'newSession':
      return `Start a new session: ${talaria} chat -q TEXT, without --resume, --continue or --ignore-rules`
    default:
      return assertNever(remedy)
  }
}

interface Flags extends JsonOption {
  session?: string
  skill?: string[]
}

export function define(doctor: Command): void {
  doctor
    .argument('[words...]', 'some words of the fact that was forgotten, or the name of a skill')
    .option('-s, --skill <names>', 'ask only why these skills did not load', commaList)
    .option('--session <id>', 'the session that did not know it (default: the latest)')
    .option('--json', 'print JSON')
    .addOption(
      new Option('--diagnostics', 'print versions and the log, to copy into a bug report').conflicts([
        'skill',
        'session',
        'json',
      ]),
    )
    .action(async (query: string[], flags: Flags & { diagnostics?: boolean }) => {
      if (flags.diagnostics) print(await diagnostics(await profileOf(doctor)))
      else await examine(doctor, query.join(' '), flags)
    })
}

async function examine(command: Command, query: string, { session, skill, json }: Flags): Promise<void> {
  const { profile, settings } = await settledProfile(command)
  const checks = (skill ? [] : await diagnose(profile, query, session)).map(
    ({ id, ok, finding, remedy, problem: cause }): Row => ({
      id,
      question: words.questions[id],
      ok,
      answer: finding.message,
      fix: remedy ? fixOf(remedy, talariaFor(profile)) : cause?.fix || null,
    }),
  )
  const skills = []
  for (const name of skill ?? (await skillsToCheck(profile, settings, query))) {
    const found = await diagnoseSkill(profile, settings, { name, sessionId: session, cwd: process.cwd() })
    const rows = found.map(({ id, ok, finding, fix }): Row => ({
      id,
      question: why.questions[id],
      ok,
      answer: finding.message,
      fix: fix ? fixCommand(fix, profile) : null,
    }))
    skills.push({ name, ok: rows.every(({ ok }) => ok), checks: rows })
  }
  const protection = await protectionRows(profile, settings)
  const [tools, carried] = [
    [...(await toolRows(profile, settings)), ...(await ruleRows(profile, settings))],
    await carryOverRows(profile, settings),
  ]
  if (json) {
    printJson({
      profile: profile.id,
      path: profile.dir,
      checks,
      skills,
      protection,
      tools,
      carryOver: carried,
    })
    return
  }

  print(`Profile ${profile.id}, at ${profile.dir}`)
  printRows('Memory', checks)
  for (const { name, ok, checks: rows } of skills) {
    // For a skill that the user did not ask about, only the failed checks are shown.
    const shown = rows.filter((row) => skill || query || !row.ok)
    if (skill || query || !ok) printRows(`Skill ${name}`, shown)
    else print(`\nSkill ${name}: nothing keeps it from loading.`)
  }
  if (skill || query) return
  printRows('Protection', protection)
  printRows('Tools', tools)
  printRows('What carries over from config.yaml', carried)
}

/** The skill that the query names, or without a query the pins and every skill that may not load. */
async function skillsToCheck(profile: Profile, settings: Settings, query: string): Promise<string[]> {
  const catalog = await loadCatalog(profile, settings, process.cwd())
  const pinned = settings.config.skills.auto_load
  if (query) {
    const isSkill =
      catalog.resolve(query).ok || pinned.includes(query) || archivedAs(await listArchived(profile), query)
    return isSkill ? [query] : []
  }
  const others = new Set(catalog.skills).difference(new Set(resolveAll(catalog, pinned)))
  const doubtful = [...others].filter(
    ({ blocked, name, description }) => blocked ?? vagueness(name, description),
  )
  return [...new Set([...pinned, ...doubtful.slice(0, MAX_UNASKED).map(({ ref }) => ref)])]
}

function printRows(title: string, rows: Row[]): void {
  if (rows.length > 0) print(`\n${title}`)
  for (const { ok, question, answer, fix } of rows) {
    print(`${ok ? 'ok ' : '!! '} ${question}\n    ${answer}${fix ? `\n    Fix: ${fix}` : ''}`)
  }
}
