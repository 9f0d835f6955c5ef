// What the scan keeps from the agent in a working folder, and the user's last word on it.
import { basename, dirname } from 'node:path'
import { editConfig, type Profile, type Settings } from '#core/config'
import { scanText } from '#core/memory'
import { sha256 } from '#core/platform'
import { findContextFiles, firstContextFile, type ContextFile } from '#core/prompt'
import { digestOfFiles, isOverruled, loadCatalog, readFlagged, scanFolders, type Skill } from '#core/skills'
import { decodeText, recordOf, valueAt } from '#shared/lib'
import { Failure } from '#shared/problems'
import type { Flagged } from '#shared/skills'

const OVERRULED = ['talaria', 'overruled']

function flaggedContext({ path, text }: ContextFile): Flagged[] {
  const file = basename(path)
  const findings = scanText(text).map(({ reason }) => ({
    severity: 'critical' as const,
    file,
    line: 0,
    excerpt: '',
    reason,
  }))
  return findings.length > 0
    ? [{ path, name: file, findings, texts: [{ file, text }], digest: sha256(text) }]
    : []
}

async function flaggedSkill({ host }: Profile, { name, path, dir }: Skill): Promise<Flagged[]> {
  const [findings = []] = await scanFolders(host, [{ dir }])
  const files = await readFlagged(dir, findings)
  const digest = digestOfFiles(files)
  const texts = files.map(({ file, bytes }) => ({
    file,
    text: decodeText(bytes)?.text ?? new TextDecoder().decode(bytes),
  }))
  return digest ? [{ path, name, findings, texts, digest }] : []
}

export async function listFlagged(profile: Profile, settings: Settings, cwd: string): Promise<Flagged[]> {
  const { skills } = await loadCatalog(profile, settings, cwd)
  const blocked = await Promise.all(
    skills.filter(({ blockers }) => blockers.scan).map((skill) => flaggedSkill(profile, skill)),
  )
  const context = (await findContextFiles(profile, cwd)).flatMap(flaggedContext)
  return [...context.filter(({ digest }) => !isOverruled(settings, digest)), ...blocked.flat()]
}

/** For a context file that a session would only meet in a subfolder. */
export async function flaggedFile(profile: Profile, path: string): Promise<Flagged | undefined> {
  const [file] = await firstContextFile(profile, dirname(path), [basename(path)])
  if (file?.problem) throw new Failure(file.problem)
  return file && flaggedContext(file)[0]
}

export async function overrule(profile: Profile, { path, digest }: Flagged): Promise<void> {
  await editConfig(profile, () => [[[...OVERRULED, path], digest]])
}

/** Resolves to whether there was an overruling for that path. */
export function withdrawOverruling(profile: Profile, path: string): Promise<boolean> {
  return editConfig(profile, (values) => {
    const given = recordOf(valueAt(values, OVERRULED))
    // The same text may have been overruled under several paths.
    return Object.keys(given)
      .filter((other) => given[other] === given[path])
      .map((other) => [[...OVERRULED, other], undefined])
  })
}
