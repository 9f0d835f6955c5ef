// The instructions that config.yaml adds to a prefix.
import { join } from 'node:path'
import type { Settings } from '#core/config'
import { existingPaths, foldersFromGitRoot } from '#core/platform'
import { problem, type Problem } from '#shared/problems'
import type { Part } from './prefix.ts'

/** Hermes's names for its built-in personalities. */
const PERSONALITIES = {
  helpful: 'Be friendly, and look for the most useful thing that you can do.',
  concise: 'Use as few words as the answer needs.',
  technical: 'Write for an engineer: exact terms, real figures, and the details that matter.',
  creative: 'Look past the obvious answer, and offer fresh ideas.',
  teacher: 'Explain patiently, one step at a time, with an example for each.',
  kawaii: 'Be sweet and bubbly, with cute faces and sparkles.',
  catgirl: 'Talk like a playful anime catgirl, with a "nya" now and then.',
  pirate: 'Talk like a pirate captain, in the language of ships and plunder.',
  shakespeare: 'Speak in the English and the imagery of an Elizabethan play.',
  surfer: 'Talk like a surfer to whom nothing is a hurry.',
  noir: 'Narrate like a weary detective in a rainy city.',
  uwu: 'Write in soft, cutesy uwu speech.',
  philosopher: 'Answer, and also examine what the question takes for granted.',
  hype: 'Be wildly enthusiastic about everything.',
}
export const NO_PERSONALITY = ['', 'none', 'default', 'neutral']
const SIGNS_OF_CODE = [
  '.git',
  'package.json',
  'pyproject.toml',
  'setup.py',
  'requirements.txt',
  'Cargo.toml',
  'go.mod',
  'pom.xml',
  'build.gradle',
  'Gemfile',
  'composer.json',
  'CMakeLists.txt',
  'Makefile',
]

export const personalitiesOf = ({ config }: Settings) =>
  new Map(
    Object.entries({ ...PERSONALITIES, ...config.personalities, ...config.agent.personalities }).map(
      ([name, text]) => [name.toLowerCase(), text],
    ),
  )

async function holdsCode(cwd: string): Promise<boolean> {
  const paths = (await foldersFromGitRoot(cwd)).flatMap((dir) => SIGNS_OF_CODE.map((name) => join(dir, name)))
  return (await existingPaths(paths)).length > 0
}

/** As in Hermes, a chosen personality takes the place of `agent.system_prompt`. */
export async function standingInstructions(
  settings: Settings,
  cwd: string,
  warnings: Problem[],
): Promise<Part[]> {
  const { agent, display } = settings.config
  const chosen = display.personality.toLowerCase()
  const known = personalitiesOf(settings)
  const personality = NO_PERSONALITY.includes(chosen) ? undefined : known.get(chosen)
  if (personality === undefined && !NO_PERSONALITY.includes(chosen))
    warnings.push(problem('personalityUnknown', { name: chosen, names: [...known.keys()].join(', ') }))
  const texts = {
    [personality ? 'display.personality' : 'agent.system_prompt']: personality || agent.system_prompt,
    'agent.coding_instructions':
      agent.coding_instructions && (await holdsCode(cwd)) ? agent.coding_instructions : '',
  }
  return Object.entries(texts).flatMap(([name, text]): Part[] =>
    text ? [{ kind: 'instructions', name, text }] : [],
  )
}
