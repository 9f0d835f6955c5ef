// Launch to first token, for a new session after a restart, with and without the prefix cache.
// Usage: npm run bench:model [-- SKILL_FOLDER SKILL_FOLDER]
import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { startCli } from '#testing/cli.ts'
import { corpusDir, createScratch } from '#testing/scratch.ts'

const TRIES = 5
const TARGET = 5
const [model, ...given] = process.argv.slice(2)
const folders =
  given.length > 0
    ? given
    : [
        'obra__superpowers/skills/verification-before-completion',
        'anthropics__skills/skills/webapp-testing',
      ].map((path) => join(corpusDir, path))
if (!folders.every((folder) => existsSync(folder))) throw new Error('Name the folders of two skills to pin.')

async function firstToken(home, question) {
  const began = performance.now()
  const { child, finished } = startCli(home, ['chat', '--format', 'stream-json', '-q', question])
  let ms
  child.stdout.on(
    'data',
    (chunk) => (ms ??= String(chunk).includes('"type":"text"') ? performance.now() - began : undefined),
  )
  const { stdout, stderr } = await finished
  if (ms === undefined) throw new Error(stderr)
  return { ms, tokens: JSON.parse(stdout.trim().split('\n').at(-1)).tokens }
}

async function median(local) {
  const talaria = {
    model: { provider: 'builtin', default: model, max_tokens: 8 },
    local: { temperature: 0, ...local },
  }
  const home = createScratch({
    'config.yaml': JSON.stringify({
      talaria,
      skills: { auto_load: folders.map((folder) => basename(folder)) },
    }),
    ...Object.fromEntries(
      folders.map((folder) => [
        `skills/${basename(folder)}/SKILL.md`,
        readFileSync(join(folder, 'SKILL.md')),
      ]),
    ),
  })
  const tries = []
  // The first warms the disk and, where there is one, the cache. Each asks something else.
  for (let at = 0; at <= TRIES; at++) tries.push(await firstToken(home, `What is ${at} plus ${at}?`))
  home.remove()
  return tries.slice(1).toSorted((a, b) => a.ms - b.ms)[TRIES >> 1]
}

const [without, cached] = [await median({ cache_mb: 0 }), await median({})]
for (const [name, { ms, tokens }] of Object.entries({ without, cached }))
  console.log(`${name}: ${(ms / 1000).toFixed(2)} s`, tokens)
console.log(`${(without.ms / cached.ms).toFixed(1)} times sooner; the target is ${TARGET}`)
process.exitCode = Number(without.ms / cached.ms < TARGET)
