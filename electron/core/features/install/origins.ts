// Where each installed skill came from, and what its files were. One file a skill, so no lock is needed.
import { z } from 'zod'
import { makeOwnFolder, ownPath, type Profile } from '#core/config'
import { readText, sha256, writeAtomically } from '#core/platform'
import { taggedId, type Skill } from '#core/skills'
import { fold, parseJson } from '#shared/lib'
import { failure } from '#shared/problems'
import { describeSource, parseGitUrl } from './source.ts'

const hashes = z.array(z.object({ file: z.string(), sha256: z.string() }))
const ORIGIN = z.object({
  name: z.string(),
  source: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('folder'), path: z.string() }),
    z.object({ kind: z.literal('git'), url: z.string(), ref: z.string(), path: z.string() }),
  ]),
  commit: z.string().optional(),
  installedAt: z.number(),
  files: hashes,
  /** The previous version's files, so that an undone update is not mistaken for the user's edits. */
  earlierFiles: hashes,
})

export type Origin = z.infer<typeof ORIGIN>

const originPath = (profile: Profile, id: string) =>
  ownPath(profile, 'installed', `_${sha256(id).slice(0, 16)}.json`)

/** The skills that an install may write over. */
export const isOwn = ({ source }: Skill) => source === 'profile' || source === 'created'

async function readOriginAt(path: string): Promise<Origin | undefined> {
  const read = await readText(path)
  if (!read) return undefined
  const { data: origin } = ORIGIN.safeParse(parseJson(read.text))
  if (!origin) throw failure('installOriginDamaged', { path })
  // The record may come from an imported profile, so its URL is validated like user input.
  if (origin.source.kind === 'git') parseGitUrl(describeSource(origin.source))
  return origin
}

export async function readOrigin(profile: Profile, skill: Skill): Promise<Origin | undefined> {
  if (!isOwn(skill)) return undefined
  const { id } = skill.identity
  const own = await readOriginAt(originPath(profile, id))
  if (own) return own
  // Before skills had ids, the file was named after the folder, and a skill from then has its name as its id.
  for (const folder of taggedId(id) === id ? [] : new Set([skill.folder, folderName(id)])) {
    const earlier = await readOriginAt(ownPath(profile, 'installed', `${folder}.json`))
    if (earlier?.name === id) return earlier
  }
  return undefined
}

export async function writeOrigin(profile: Profile, id: string, origin: Origin): Promise<void> {
  await makeOwnFolder(profile)
  await writeAtomically(originPath(profile, id), `${JSON.stringify(origin, null, 2)}\n`)
}

/** "PDF Tools" is a fine name for a skill, but not for its folder. */
export function folderName(text: string): string {
  return fold(text)
    .replace(/[^a-z\d._-]+/g, '-')
    .replace(/^[._-]+/, '')
    .slice(0, 64)
    .replace(/[.-]+$/, '')
}
