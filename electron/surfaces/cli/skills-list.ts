import type { Command } from 'commander'
import { ignoresRules } from '#core/agent'
import { configPath, type Settings } from '#core/config'
import { listSkills } from '#core/features/skill-library'
import { modelFacts, usableEndpoint } from '#core/models'
import { groupDigits, truncate } from '#shared/lib'
import { costOf, formatDollars } from '#shared/models'
import { attempt, problem } from '#shared/problems'
import { ADVISED_PINS, type Pin } from '#shared/skills'
import { explain } from '../lib/advice.ts'
import { isoTime, note, printJson, printTable, warn } from '../lib/output.ts'
import { settledProfile, type JsonOption } from './context.ts'
import { fixCommand } from './skill-context.ts'

export async function list(command: Command, { json }: JsonOption): Promise<void> {
  const { profile, settings } = await settledProfile(command)
  const { skills, pins, problems } = await listSkills(profile, settings, process.cwd())
  const unpinned = ignoresRules(settings) ? 'HERMES_IGNORE_RULES is set, so no pinned skill is loaded' : null
  const strayPins = pins.flatMap(({ name, key, problem: cause }) => (cause && !key ? [{ name, cause }] : []))
  const rows = [
    ...skills.map(({ blocked, warnings: _, lastUsedAt, ...skill }) => {
      const reason = blocked?.message ?? (skill.pinned ? unpinned : null)
      return { ...skill, lastUsedAt: lastUsedAt ? isoTime(lastUsedAt) : null, loads: reason === null, reason }
    }),
    ...strayPins.map(({ name, cause }) => ({
      name,
      ref: name,
      description: '',
      category: null,
      path: null,
      source: null,
      tokens: 0,
      pinned: true,
      enabled: false,
      loads: false,
      reason: explain(cause),
    })),
  ]
  const faults = [
    ...problems,
    ...skills.flatMap(({ warnings }) => warnings),
    ...strayPins.map((pin) => problem('pinSkipped', { ...pin, path: configPath(profile) })),
  ]

  if (json) {
    const all = [...(settings.broken ? [settings.broken] : []), ...settings.warnings, ...faults]
    printJson({
      skills: rows,
      problems: all.map((fault) => ({ path: fault.path ?? '', line: fault.line, message: explain(fault) })),
    })
    return
  }
  warn(faults)
  if (rows.length === 0) note('No skills yet.')
  printTable(
    rows
      .toSorted((a, b) => Number(b.pinned) - Number(a.pinned))
      .map(({ ref, pinned, loads, reason, description }) => [
        pinned ? (loads ? 'pinned' : 'pinned, will not load') : loads ? '' : 'will not load',
        ref,
        reason ?? truncate(description, 80),
      ]),
  )
  for (const { name, fix } of pins) if (fix) note(`To mend the pin ${name}: ${fixCommand(fix, profile)}`)
  await notePrice(settings, pins)
}

export async function notePrice(settings: Settings, pins: Pin[]): Promise<void> {
  const loading = pins.filter(({ tokens }) => tokens > 0)
  if (loading.length === 0) return
  const total = loading.reduce((sum, { tokens }) => sum + tokens, 0)
  const each = loading.map(({ name, tokens }) => `${name} ${groupDigits(tokens)}`).join(', ')
  note(`Pins add about ${groupDigits(total)} tokens to every request (${each}).`)
  // Without a usable model there is no price, and nothing else to say here.
  const facts = await attempt(() => modelFacts(usableEndpoint(settings)))
  const price = facts.ok && facts.value.price
  if (price) {
    const [full, cached] = [price.input, price.cacheRead].map((rate) => formatDollars(costOf(total, rate)))
    note(`That is ${full} a request, or ${cached} from the cache.`)
  }
  if (loading.length > ADVISED_PINS)
    note(
      `warning: ${loading.length} skills are pinned. Past ${ADVISED_PINS} they compete for the model's attention.`,
    )
}
