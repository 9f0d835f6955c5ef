import { dirname } from 'node:path'
import { decodeOrFail } from '#core/platform'
import { estimateTokens, namesOf, normalizeNewlines, oneLine, textOf, truncate, valueAt } from '#shared/lib'
import { problem, type Problem } from '#shared/problems'
import { skillBlock } from './block.ts'
import { readFrontMatter } from './front-matter.ts'

/** What listing and filtering need from a SKILL.md. */
export interface SkillHeader {
  name: string
  description: string
  platforms: string[]
  /** Tools and toolsets that must be there. */
  requires: string[]
  /** Tools and toolsets that it stands in for. */
  fallbackFor: string[]
  environments: string[]
  /** The environment variables that its commands need. */
  variables: string[]
  /** The token count of its text, wrapped as in a prefix. */
  tokens: number
  /** Whether loading adds to `tokens`: support files, settings, variables or templates. */
  hasExtras: boolean
  warnings: Problem[]
}

export function readHeader(bytes: Uint8Array, path: string, folder: string): SkillHeader {
  const { text, encoding } = decodeOrFail(bytes, path)
  const { fields, body, fault, slip } = readFrontMatter(text)
  const description = oneLine(textOf(fields.description))
  const hermes = (...keys: string[]) =>
    keys.flatMap((key) => namesOf(valueAt(fields, ['metadata', 'hermes', key])))

  const warnings: Problem[] = []
  if (encoding !== 'utf-8') warnings.push(problem('utf16', { path }))
  if (slip)
    warnings.push(
      problem(slip.kind === 'hash' ? 'descriptionHasHash' : 'fenceIndented', { path, line: slip.line }),
    )
  if (fault) warnings.push(problem('frontMatterFault', { path, ...fault }))
  else if (!description) warnings.push(problem('skillUndescribed', { path }))

  const name = oneLine(textOf(fields.name)) || folder
  const variables = variablesOf(fields)
  const bare = { skill: { name, dir: dirname(path) }, files: [], config: {}, lacking: [] }
  return {
    name,
    description: description || truncate(/^[^#\s-].*$/m.exec(fault ? '' : body)?.[0] ?? '', 200),
    platforms: namesOf(fields.platforms).flatMap((list) => list.toLowerCase().split(/\s*,\s*/)),
    requires: hermes('requires_tools', 'requires_toolsets'),
    fallbackFor: hermes('fallback_for_tools', 'fallback_for_toolsets'),
    environments: namesOf(fields.environments),
    variables,
    tokens: estimateTokens(skillBlock({ ...bare, content: normalizeNewlines(text) })),
    hasExtras:
      variables.length > 0 ||
      text.includes('${HERMES_') ||
      valueAt(fields, ['metadata', 'hermes', 'config']) !== undefined,
    warnings,
  }
}

/** In Hermes's current form and its two older ones. */
function variablesOf(fields: Record<string, unknown>): string[] {
  const declared = [
    fields.required_environment_variables,
    valueAt(fields, ['prerequisites', 'env_vars']),
    valueAt(fields, ['setup', 'collect_secrets']),
  ].flat()
  const names = declared.map((item) => textOf(valueAt(item, ['name']) ?? valueAt(item, ['env_var']) ?? item))
  return [...new Set(names.filter((name) => /^[A-Za-z_]\w*$/.test(name)))]
}
