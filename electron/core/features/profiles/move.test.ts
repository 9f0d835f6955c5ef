import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { findEdit, setEditState } from '#core/agent/file-edits.ts'
import { beginTurn } from '#core/agent/turn.ts'
import { undo } from '#core/changes/history.ts'
import { DATABASES } from '#core/config/database.ts'
import { profileAt } from '#core/config/profile-folder.ts'
import { markRun } from '#core/schedules/marks.ts'
import { SessionRuntime } from '#core/tools/runtime.ts'
import { add, asUser, codeOf, MEMORY } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { deleteProfile, renameProfile } from './move.ts'

/** The profile `work`, in a home that is reached through a link. */
async function linkedHome() {
  const home = await chatHome()
  home.write({ 'profiles/work/config.yaml': home.read('config.yaml') })
  const root = join(home.base, 'link')
  symlinkSync(home.dir, root)
  const work = profileAt({ ...home.host, root }, 'work')
  const request = { source: 'tui', text: 'Go', signal: new AbortController().signal, onEvent() {} }
  return { ...home, work, begin: () => beginTurn(work, { ...request, runtime: new SessionRuntime() }) }
}

/** Has the step that mends paths run again, on rows as `sql` leaves them. */
function mendAfter(path, file, sql) {
  using db = new DatabaseSync(path)
  db.exec(sql)
  DATABASES.get(file).find((step) => String(step).includes('mended('))(db)
}

test.each([false, true])('a created file is reverted after a rename (stored in full: %s)', async (isOld) => {
  const home = await linkedHome()
  home.model.reply({ calls: [{ id: 'made', name: 'write_file', input: { path: 'a.txt', content: 'A' } }] })
  const turn = await home.begin()
  await turn.run()
  const job = await renameProfile(home.work, 'job')
  const inFull = `UPDATE messages SET body = json_replace(body, '$.edit.path', '${home.path('profiles/work/workspace/a.txt')}')`
  if (isOld) mendAfter(join(job.dir, 'talaria/sessions.db'), 'sessions.db', `DROP TABLE set_aside; ${inFull}`)

  const edit = await findEdit(job, turn.session.id, 'made')
  await setEditState(job, edit, 'reverted')
  expect(home.has('profiles/job/workspace/a.txt')).toBe(false)
  await setEditState(job, edit, 'applied')
  expect([home.read('profiles/job/workspace/a.txt'), home.list('profiles')]).toEqual(['A', ['job']])
})

test.each([false, true])(
  'undo leaves alone a new profile of the old name (stored in full: %s)',
  async (isOld) => {
    const home = await linkedHome()
    const { changeId } = await asUser({ profile: home.work }, add('Fact'))
    const job = await renameProfile(home.work, 'job')
    home.write({ [`profiles/work/${MEMORY}`]: 'Fact' })
    const inFull = ['change_files', 'known_files'].map(
      (table) => `UPDATE ${table} SET path = '${home.work.dir}/' || path, lock = '${home.work.dir}/' || lock`,
    )
    if (isOld) mendAfter(join(job.dir, 'talaria/history.db'), 'history.db', inFull.join(';'))

    await undo(job, changeId)
    expect([home.read(`profiles/work/${MEMORY}`), home.read(`profiles/job/${MEMORY}`)]).toEqual(['Fact', ''])
  },
)

test('a profile stays put while a job or a turn runs in it', async () => {
  const { work, begin } = await linkedHome()
  const tries = async () => [
    await codeOf(renameProfile(work, 'job')),
    await codeOf(deleteProfile(work, async () => {})),
  ]
  const run = await markRun(work, 'abc123', { startedAt: 1, sessionId: 's', output: '1.md' })
  expect([await tries(), run.stopped.aborted]).toEqual([['profileHasJob', 'profileHasJob'], false])
  run.release()

  const turn = await begin()
  expect(await tries()).toEqual(['profileBusy', 'profileBusy'])
  await turn.run()
  expect(await codeOf(renameProfile(work, 'job'))).toBe('ok')
})
