import { rmSync } from 'node:fs'
import { mkdtemp, realpath, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import type { Host, Profile } from '#core/config'
import { ifAbsent, isInside } from '#core/platform'
import type { Skill } from '#core/skills'
import type { Offer, OfferedSkill } from '#shared/install'
import { failure, logged } from '#shared/problems'
import { fetchRepository, type FetchOptions } from './git.ts'
import { ignoredIn } from './ignored.ts'
import { readOrigin } from './origins.ts'
import { findOffered, readOffered, type SkillContents } from './read-source.ts'
import { describeSource, narrowed, type Source } from './source.ts'

/** One skill, wholly in memory. */
export interface FetchedSkill extends SkillContents {
  source: Source
  commit?: string
  /** What its folder is called at the source. */
  folder: string
  /** For an update, the name that it must still have at the source, and its folder here. */
  updates?: { name: string; dir: string }
}

export interface OpenSource extends AsyncDisposable {
  offer: Offer
  /** Cached, so that the bytes installed are the bytes previewed. */
  read(skill: OfferedSkill): Promise<FetchedSkill>
}

/** Finds the skills in a folder or a repository. A clone lasts until the source is disposed of. */
export async function openSource(
  host: Host,
  source: Source,
  options: FetchOptions = {},
): Promise<OpenSource> {
  if (source.kind === 'folder') {
    if (!(await isFolder(source.path))) throw failure('installFolderMissing', { path: source.path })
    return { ...(await offerIn(host, source, source.path)), [Symbol.asyncDispose]: () => Promise.resolve() }
  }

  const clone = await realpath(await mkdtemp(join(tmpdir(), 'talaria-install-')))
  const removal = { recursive: true, force: true, maxRetries: 3 }
  const removeAtExit = () => rmSync(clone, removal)
  process.once('exit', removeAtExit)
  const dispose = async () => {
    await rm(clone, removal).catch(logged('removing a clone'))
    process.off('exit', removeAtExit)
  }
  try {
    const { source: settled, commit } = await fetchRepository(host, source, clone, options)
    const root = await realpath(join(clone, settled.path)).catch(ifAbsent())
    if (!root || !isInside(clone, root) || !(await isFolder(root)))
      throw failure('installPathMissing', { folder: settled.path, source: source.url })
    return { ...(await offerIn(host, settled, root, commit)), [Symbol.asyncDispose]: dispose }
  } catch (error) {
    await dispose()
    throw error
  }
}

/** The source that a skill was installed from, offering that skill alone. */
export async function openUpdate(
  profile: Profile,
  skill: Skill,
  options?: FetchOptions,
): Promise<OpenSource> {
  const origin = await readOrigin(profile, skill)
  if (!origin) throw failure('installNoSource', { name: skill.name })
  const opened = await openSource(profile.host, origin.source, options)
  const { source, skills } = opened.offer
  const same = skills.find(({ path }) => path === '') ?? skills.find(({ name }) => name === origin.name)
  if (!same) {
    await opened[Symbol.asyncDispose]()
    throw failure('installNoSkills', { source })
  }
  const read = async () => ({ ...(await opened.read(same)), updates: { name: origin.name, dir: skill.dir } })
  return { ...opened, offer: { source, skills: [same] }, read }
}

async function offerIn(host: Host, source: Source, root: string, commit?: string) {
  const rootName = basename(source.kind === 'git' ? source.path || source.url.replace(/\/?\.git$/, '') : root)
  const skills = await host.offload(findOffered, root, rootName)
  if (skills.length === 0) throw failure('installNoSkills', { source: describeSource(source) })

  const readFolder = async (dir: string) =>
    host.offload(readOffered, dir, source.kind === 'folder' ? await ignoredIn(host, dir) : undefined)
  const contents = new Map<string, Promise<SkillContents>>()
  async function read({ path }: OfferedSkill): Promise<FetchedSkill> {
    const reading = contents.get(path) ?? readFolder(join(root, path))
    contents.set(path, reading)
    return { ...(await reading), source: narrowed(source, path), commit, folder: basename(path) || rootName }
  }
  return { offer: { source: describeSource(source), skills }, read }
}

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(ifAbsent()))?.isDirectory() ?? false
}
