import { dirname, join } from 'node:path'
import { outputDir, ownPath, type Profile } from '#core/config'
import { logPath, readText, removeFile, userFolder, writeAtomically } from '#core/platform'
import { Needle } from '#shared/erase'
import { phrase, type Phrase } from '#shared/problems'
import type { Eraser } from './eraser.ts'
import { searchFolder } from './search-folder.ts'

/** For a folder of copies: deletes those that hold the text. */
const deleting =
  (what: Phrase, folderOf: (profile: Profile) => string): Eraser =>
  async (profile, text, mode) => {
    const { holding } = await searchFolder(profile.host, folderOf(profile), text)
    if (mode === 'erase') for (const path of holding) await removeFile(path)
    return { erasable: holding.map((path) => ({ what, path })) }
  }

/** For a folder of text files: redacts those that Talaria wrote. */
const redacting =
  (what: Phrase, folderOf: (profile: Profile) => string, isOurs?: (content: string) => boolean): Eraser =>
  async (profile, text, mode) => {
    const needle = new Needle(text)
    const erasable = []
    for (const path of (await searchFolder(profile.host, folderOf(profile), text)).holding) {
      // A file that is not plain text is left for the final search to list.
      const file = await readText(path).catch(() => undefined)
      if (!file || isOurs?.(file.text) === false) continue
      const redacted = needle.redact(file.text)
      if (mode === 'erase') await writeAtomically(path, redacted, { mode: 0o600 })
      erasable.push({ what, path })
    }
    return { erasable, longerWords: [...needle.longerWords] }
  }

export const skillCacheDir = ({ host }: Profile) => join(userFolder(host, 'cache'), 'skills')

export const putBackEraser = deleting(phrase('inPutBack'), (profile) => ownPath(profile, 'put-back'))
export const skillCacheEraser = deleting(phrase('inCache'), skillCacheDir)
export const logEraser = redacting(phrase('inLog'), ({ host }) => dirname(logPath(host)))
export const longResultEraser = deleting(phrase('inLongResult'), (profile) => outputDir(profile))

/** Hermes writes its results to the same folder, without a session or one of these statuses. */
export const outputEraser = redacting(
  phrase('inOutput'),
  ({ dir }) => join(dir, 'cron', 'output'),
  (content) => /^\*\*(Session:\*\* |Status:\*\* (ok|failed|stopped)$)/m.test(content),
)
