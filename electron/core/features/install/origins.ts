// Where each installed skill came from, and what its files were. One file a skill, so no lock is needed.
import { z } from 'zod'
import { makeOwnFolder, ownPath, type Profile } from '#core/config'
import { readText, writeAtomically } from '#core/platform'
import type { Skill } from '#core/skills'
import { parseJson } from '#shared/lib'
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

const originPath = (profile: Profile, folder: string) => ownPath(profile, 'installed', `${folder}.json`)

/** The skills that an install may write over. */
export const isOwn = ({ source }: Skill) => source === 'profile' || source === 'created'

export async function readOrigin(profile: Profile, skill: Skill): Promise<Origin | undefined> {
  const path = originPath(profile, skill.folder)
  const read = isOwn(skill) && (await readText(path))
  if (!read) return undefined
  const { data: origin } = ORIGIN.safeParse(parseJson(read.text))
  if (!origin) throw failure('installOriginDamaged', { path })
  // The record may come from an imported profile, so its URL is validated like user input.
  if (origin.source.kind === 'git') parseGitUrl(describeSource(origin.source))
  return origin.name === skill.name ? origin : undefined
}

export async function writeOrigin(profile: Profile, folder: string, origin: Origin): Promise<void> {
  await makeOwnFolder(profile)
  await writeAtomically(originPath(profile, folder), `${JSON.stringify(origin, null, 2)}\n`)
}
