import { chmod, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { writeAsUser } from '#core/changes'
import { loadValidSettings, type Profile } from '#core/config'
import { sha256, writeFailure } from '#core/platform'
import { settleSkill, settleSkills } from '#core/skills'
import type { Saved } from '#shared/changes'
import { failure, Failure, phrase } from '#shared/problems'
import type { FetchedSkill } from './open-source.ts'
import { writeOrigin } from './origins.ts'
import { planInstall } from './plan-install.ts'

export interface Consent {
  /** The digest of the preview that the user saw. */
  basis: string
  category?: string
  /** The user accepts a verdict of caution. */
  force?: boolean
  /** The preview's `overrulable`, from a user who overrules a verdict of dangerous. */
  overruled?: string
}

/** Writes what was previewed as one change, or throws why not. */
export async function installSkill(profile: Profile, skill: FetchedSkill, consent: Consent): Promise<Saved> {
  const { preview, edits, origin } = await planInstall(profile, skill, consent.category)
  const { name, source, dir, action } = preview
  const isOverruled = preview.overrulable !== undefined && consent.overruled === preview.overrulable
  if (preview.refusal && !isOverruled) throw new Failure(preview.refusal)
  if (preview.basis !== consent.basis) throw failure('installChanged', { name })
  if (preview.verdict === 'caution' && !preview.upToDate && !consent.force)
    throw failure('installCaution', { name })

  // Unless the records can be handed over afterwards, the new skill would be taken for the one it replaces.
  await loadValidSettings(profile)
  await settleSkills(profile)

  const summary = phrase(action === 'update' ? 'changeUpdateSkill' : 'changeInstallSkill', { name, source })
  const saved = await writeAsUser(profile, [{ kind: 'files', edits }], { summary, onFindings: 'ignore' })
  for (const file of preview.executables) await makeExecutable(join(dir, file))

  // Marked as installed, so that the curator leaves it alone.
  const { id } = await settleSkill(profile, { dir }, (record) =>
    Object.assign(record, { created_by: 'installed', state: 'active', archived_at: null }),
  )
  await writeOrigin(profile, id, {
    name,
    source: skill.source,
    commit: skill.commit,
    installedAt: profile.host.now(),
    files: skill.files.map(({ file, bytes }) => ({ file, sha256: sha256(bytes) })),
    earlierFiles: (preview.upToDate ? origin?.earlierFiles : origin?.files) ?? [],
  })
  return saved.status === 'saved' ? { status: 'saved', changeId: saved.changeId } : { status: 'unchanged' }
}

/** Writes keep an existing file's mode, so this adds an execute bit wherever there is a read bit. */
async function makeExecutable(path: string): Promise<void> {
  try {
    const { mode } = await stat(path)
    if (!(mode & 0o100)) await chmod(path, (mode & 0o777) | ((mode & 0o444) >> 2))
  } catch (error) {
    throw writeFailure(path, error)
  }
}
