// Compares the home before and after a command, wherever the fence does not keep the command from it.
import { mkdir, readFile, readlink, rm, symlink } from 'node:fs/promises'
import { dirname } from 'node:path'
import {
  listProfiles,
  loadSettings,
  memoryPath,
  ownPath,
  soulPath,
  withLocks,
  type FileEdit,
  type Profile,
} from '#core/config'
import { exists, ifAbsent, isInside, realOrSame, writeAtomically } from '#core/platform'
import { skillFolders } from '#core/skills'
import type { Cause } from '#shared/changes'
import { textOf } from '#shared/lib'
import { MEMORY_TARGETS } from '#shared/memory'
import { failure, phrase, problem, problemOf, type Phrase, type Problem } from '#shared/problems'
import { storeReceipt } from '../gate.ts'
import { noticeMemoryEdits, noticeSkillEdits } from '../history.ts'
import { latestChangeId } from '../record/claims.ts'
import { recover } from '../recover.ts'
import { watchApprovals } from './approvals.ts'
import { claimKnowledge, type Claim, type Mark } from './knowledge.ts'
import { settingsFiles, watchSettings } from './settings.ts'

export interface Watch extends AsyncDisposable {
  /** Deals with what has changed so far, and resolves to what became of each change. It can be called again. */
  settle(): Promise<(Phrase | Problem)[]>
}

const markNow = async (profile: Profile): Promise<Mark> => ({
  changeId: await latestChangeId(profile),
  at: Date.now(),
})

const toldAsBroken = (error: unknown) => [problem('watchBroke', { cause: problemOf(error) })]

const targetOfLink = (path: string) => readlink(path).catch(ifAbsent(null))

/** Puts back a link that a file has replaced, or the reverse, with the new content, which is compared next. */
async function watchLinks(paths: string[]) {
  const targets = await Promise.all(paths.map(targetOfLink))
  return async () => {
    for (const [at, path] of paths.entries()) {
      const target = targets[at] ?? null
      if ((await targetOfLink(path)) === target) continue
      const content = await readFile(path).catch(ifAbsent())
      await rm(path, { force: true })
      if (target !== null) await mkdir(dirname(path), { recursive: true }).then(() => symlink(target, path))
      if (content) await writeAtomically(path, content)
    }
  }
}

/** Two commands that end together must not both claim one change. */
const exclusively = <Value>(profile: Profile, work: () => Promise<Value>) =>
  withLocks(profile, [ownPath(profile, 'watch.lock')], work)

/** For a fenced command that may write in some skills. History must be up to date with the disk. */
export async function watchOpenSkills(
  profile: Profile,
  cause: Cause,
  covers: Claim['covers'],
): Promise<Watch> {
  const [mark, settings] = [await markNow(profile), await loadSettings(profile)]
  return {
    settle: () =>
      noticeSkillEdits(profile, settings)
        .then(() => exclusively(profile, () => claimKnowledge({ profile, cause, covers }, mark)))
        .catch(toldAsBroken),
    async [Symbol.asyncDispose]() {},
  }
}

async function watchProfile(claim: Claim, own: Profile, cause: Cause): Promise<Watch> {
  const { profile } = claim
  const before = await loadSettings(profile)
  const notice = () =>
    Promise.all([noticeMemoryEdits(profile), !before.broken && noticeSkillEdits(profile, before)])
  await recover(profile)
  await notice()
  const mark = await markNow(profile)
  const singles = [
    ...MEMORY_TARGETS.map((target) => memoryPath(profile, target)),
    soulPath(profile),
    ...settingsFiles(profile),
  ]
  const restoreLinks = await watchLinks(singles)
  const approvals = await watchApprovals(profile)
  const settings = await watchSettings(profile)

  return {
    async settle() {
      if (!(await exists(profile.dir)))
        throw failure('profileMissing', { name: profile.id, path: profile.dir })
      await restoreLinks()
      // Settings come first, since the gate goes by them.
      const refusals = [...(await settings.putBack()), ...(await approvals.putBack())]
      await notice()
      const isQuiet = (await latestChangeId(profile)) === mark.changeId
      const changes = isQuiet ? [] : await exclusively(profile, () => claimKnowledge(claim, mark))
      const elsewhere = (what: Phrase | Problem) => problem('inOtherProfile', { profile: profile.id, what })
      const refused = profile.id === own.id ? refusals : [...refusals, ...changes].map(elsewhere)
      for (const reason of refused) {
        const target = textOf(reason.params.file ?? reason.params.profile)
        const summary = phrase('changeSeveral', { targets: target })
        await storeReceipt(own, {
          cause,
          subsystem: 'memory',
          status: 'refused',
          summary,
          target,
          problem: reason,
        })
      }
      return profile.id === own.id ? [...refused, ...changes] : refused
    },
    [Symbol.asyncDispose]: settings[Symbol.asyncDispose],
  }
}

/** For a command without a fence. It throws if a profile's history cannot be kept, and the command must then not run. */
export async function watchAllProfiles(profile: Profile, cause: Cause): Promise<Watch> {
  const others = (await listProfiles(profile.host)).filter(({ id }) => id !== profile.id)
  const ownRoots = others.length > 0 ? await skillFolders(profile, await loadSettings(profile)) : []
  const realRoots = await Promise.all(ownRoots.map(realOrSame))
  // Skills that two profiles share go through the gate of the session's profile alone.
  const isNotShared = ({ path }: FileEdit) =>
    ![...ownRoots, ...realRoots].some((root) => isInside(root, path))
  const claims: Claim[] = [
    { profile, cause, covers: () => true },
    ...others.map((other) => ({ profile: other, covers: isNotShared })),
  ]

  await using opened = new AsyncDisposableStack()
  const watches: Watch[] = []
  for (const claim of claims) watches.push(opened.use(await watchProfile(claim, profile, cause)))
  const kept = opened.move()
  return {
    async settle() {
      const told: (Phrase | Problem)[] = []
      for (const watch of watches) told.push(...(await watch.settle().catch(toldAsBroken)))
      return told
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  }
}
