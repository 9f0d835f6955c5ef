// Keeps a draft and its folder in step.
import { create } from 'zustand'
import { call, type Remote } from '#renderer/lib'
import type { Saved } from '#shared/changes'
import { attempt, failure, unwrap } from '#shared/problems'
import { MAIN_FILE, type SkillFolder } from '#shared/skills'
import { afterSaving, asNewFiles, changeOf, reconcile, shownFiles, type DraftFile } from './draft.ts'
import { changeDraft, draftAt, keyOf, type DraftRef } from './store.ts'

/** By draft, its folder as last read; null if the skill is gone. */
export const useFolders = create<Record<string, Remote<SkillFolder | null> | undefined>>(() => ({}))

/** Reads and saves are queued, so that a save is never mistaken for another program's edit. */
let turn: Promise<unknown> = Promise.resolve()
function enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = turn.then(work)
  // The caller gets the failure. The queue only waits for the end.
  turn = done.catch(() => undefined)
  return done
}

async function read(ref: DraftRef, key: string, saved: DraftFile[] = []) {
  const result = await attempt(() => call('editor.read', { profile: ref.profile, key }))
  const folder = result.ok ? result.value : useFolders.getState()[keyOf(ref)]?.value
  useFolders.setState({ [keyOf(ref)]: { value: folder, problem: result.ok ? undefined : result.problem } })
  changeDraft(ref, (draft) => {
    if (!result.ok || !folder) return { key }
    const main = folder.files.find(({ path }) => path === MAIN_FILE)
    return { key, name: folder.name, main, files: reconcile(afterSaving(draft.files, saved), folder.files) }
  })
  return result
}

const waiting = new Set<string>()

/** At most one read waits, however fast the changes come. */
export function followDisk(ref: DraftRef): void {
  if (waiting.has(keyOf(ref))) return
  waiting.add(keyOf(ref))
  void enqueue(async () => {
    waiting.delete(keyOf(ref))
    const key = draftAt(ref)?.key
    if (key) await read(ref, key)
  })
}

/** Attaches a draft to its skill's new location. */
export function moveDraft(ref: DraftRef, key: string): Promise<unknown> {
  return enqueue(() => read(ref, key))
}

/** Turns the draft of a deleted skill into a draft of a new one. */
export function detachDraft(ref: DraftRef): Promise<void> {
  return enqueue(async () => {
    changeDraft(ref, ({ files, main }) => ({
      key: undefined,
      main: undefined,
      files: asNewFiles(shownFiles(files, main ? [main] : [])),
    }))
    forgetFolder(ref)
  })
}

export function forgetFolder(ref: DraftRef): void {
  useFolders.setState({ [keyOf(ref)]: undefined })
}

/** Rereads the folder, then saves every changed file as one change. */
export function saveDraft(ref: DraftRef, acknowledged: boolean): Promise<Saved> {
  return enqueue(async () => {
    const known = draftAt(ref)?.key
    if (known && !unwrap(await read(ref, known))) throw failure('skillGone')
    const { files = [], category = '' } = draftAt(ref) ?? {}
    const colliding = files.find(({ outside }) => outside === 'collides')
    if (colliding) {
      changeDraft(ref, () => ({ current: colliding.path }))
      throw failure('editorUnsettled', { file: colliding.path })
    }
    if (files.length === 0) return { status: 'unchanged' }

    const input = { profile: ref.profile, changes: files.map(changeOf), acknowledged }
    const { saved, key } = known
      ? { key: known, saved: await call('editor.save', { ...input, key: known }) }
      : await call('editor.create', { ...input, category })
    if (saved.status !== 'warning') await read(ref, key, files)
    return saved
  })
}
