// The doctor's questions about tools, and about what carries over from Hermes.
import type { Profile, Settings } from '#core/config'
import { carryOver } from '#core/features/carry-over'
import { serverStatuses } from '#core/mcp'
import { searchServiceOf, whyNoSearch } from '#core/web'
import { groupDigits } from '#shared/lib'
import type { ServerStatus } from '#shared/mcp'
import { problem } from '#shared/problems'
import { talariaFor } from '../lib/advice.ts'
import { shellWord } from '../lib/output.ts'
import type { Row } from './doctor-protection.ts'

function serverRow(
  profile: Profile,
  { name, enabled, needsConsent: waits, tools, tokens = 0, problem: fault }: ServerStatus,
): Row {
  const row = { id: `mcp:${name}`, question: `Can the MCP server ${name} be used?`, fix: null }
  const cause = fault ?? (enabled && waits ? problem('mcpNeedsConsent', { name }) : undefined)
  if (cause) return { ...row, ok: false, answer: cause.message, fix: cause.fix }
  if (!enabled) return { ...row, ok: true, answer: 'It is turned off.' }
  const test = `To try it now: ${talariaFor(profile)} mcp test ${shellWord(name)}`
  return {
    ...row,
    ok: true,
    answer: `${tools ? `When it last ran it had ${tools.length} tools, of about ${groupDigits(tokens)} tokens.` : 'It has not run here yet.'} ${test}`,
  }
}

export async function toolRows(profile: Profile, settings: Settings): Promise<Row[]> {
  if (settings.broken) return []
  const service = searchServiceOf(settings)
  const { code, message, fix } = whyNoSearch(settings)
  const search = service
    ? { ok: true, answer: `Yes, with ${service.name}.`, fix: null }
    : { ok: code === 'searchNotSetUp', answer: message, fix }
  return [
    { id: 'search', question: 'Can the agent search the web?', ...search },
    ...(await serverStatuses(profile)).map((server) => serverRow(profile, server)),
  ]
}

export async function carryOverRows(profile: Profile, settings: Settings): Promise<Row[]> {
  const { sections = [] } = settings.broken ? {} : await carryOver(profile)
  return sections.map(({ name, honoured, unsupported, advice }) => ({
    id: name,
    question: name,
    ok: unsupported.length === 0,
    answer: [
      honoured.length > 0 && `Honoured: ${honoured.join(', ')}.`,
      unsupported.length > 0 && `Not supported: ${unsupported.join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' '),
    fix: advice?.message ?? null,
  }))
}
