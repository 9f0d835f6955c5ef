import { chmodSync, cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { corpusDir, hasCorpus, skillText } from '#testing/scratch.ts'

export const memoryFile = (...entries) => entries.join('\n§\n')

/** Fills a home with real skills where they are at hand. The two that tests pin are there either way. */
export function addSkillLibrary(home) {
  if (hasCorpus) cpSync(corpusDir, home.path('skills'), { recursive: true })
  else
    home.write(
      Object.fromEntries(
        ['brainstorming', 'writing-plans'].map((name) => [
          `skills/obra__superpowers/skills/${name}/SKILL.md`,
          skillText(name),
        ]),
      ),
    )
  for (const entry of readdirSync(home.path('skills'), { recursive: true, withFileTypes: true })) {
    chmodSync(join(entry.parentPath, entry.name), entry.isDirectory() ? 0o755 : 0o644)
  }
}

/** A home that has been lived in. */
export function furnish(home, model) {
  home.write({
    'config.yaml': `${model.config}memory:\n  write_approval: true\nskills:\n  write_approval: true\n  auto_load: [release-notes]\n`,
    'memories/MEMORY.md': memoryFile(
      'The shop’s API is in Go 1.26 and deploys to Fly.io from the main branch.',
      'Uses npm',
      'Lines stop at 120',
      'Order amounts are in won, VAT included. A blank amount means that the order was cancelled, not that it was free.',
      'Staging is reset every Monday at 03:00 UTC, so seed data has to be loaded again after that.',
      'Release branches are named release/YYYY-MM and are cut on the last Thursday.',
    ),
    'memories/USER.md': memoryFile(
      'Backend engineer; owns billing and the release process.',
      'Prefers short answers with the command first and the explanation after.',
    ),
    'skills/release-notes/SKILL.md': skillText(
      'release-notes',
      '1. Derive the version.\n2. Run the QA script.',
      'Write release notes.',
    ),
    'skills/ops/deploy-check/SKILL.md': skillText(
      'deploy-check',
      '1. Check the health route.\n2. Read the error rate.',
      'Check a deploy.',
    ),
  })
}
