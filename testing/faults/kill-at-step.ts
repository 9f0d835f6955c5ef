// Preloaded into the built command line. It counts each step that changes the disk, and sends the
// process SIGKILL just before step KILL_AT, a number or a name. One that lives lists its steps in STEPS_FILE.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { basename } from 'node:path'

const fatal = process.env.KILL_AT
const steps: string[] = []

function step(name) {
  if ([String(steps.push(name)), name].includes(fatal)) process.kill(process.pid, 'SIGKILL')
}

/** `nameOf` gives nothing for a call that changes nothing. */
function count(owner, method, nameOf) {
  const original = owner[method]
  owner[method] = function (...args) {
    const name = nameOf.apply(this, args)
    if (name) step(name)
    return original.apply(this, args)
  }
}

const probe = await fs.promises.open(import.meta.filename)
const fileHandle = Object.getPrototypeOf(probe)
await probe.close()

// In two halves, so that a kill can leave a torn file.
const { writeFile } = fileHandle
fileHandle.writeFile = async function (data) {
  const bytes = Buffer.from(data)
  await writeFile.call(this, bytes.subarray(0, bytes.length >> 1))
  step('write the second half')
  await writeFile.call(this, bytes.subarray(bytes.length >> 1))
}
count(fileHandle, 'sync', () => 'fsync')
count(fs.promises, 'open', (path, flags = 'r') => flags !== 'r' && `create ${basename(path)}`)
count(fs.promises, 'mkdir', (path) => !fs.existsSync(path) && `mkdir ${basename(path)}`)
for (const method of ['rename', 'unlink', 'rm', 'rmdir', 'symlink', 'writeFile'])
  count(fs.promises, method, (path) => `${method} ${basename(String(path))}`)
syncBuiltinESMExports()

process.removeAllListeners('warning')
const { DatabaseSync, StatementSync } = process.getBuiltinModule('node:sqlite')
const writing = new WeakSet()
count(DatabaseSync.prototype, 'exec', function (sql) {
  const name = writing.has(this) || sql === 'BEGIN IMMEDIATE' ? sql.trim().slice(0, 30) : ''
  if (sql === 'BEGIN IMMEDIATE') writing.add(this)
  if (sql === 'COMMIT') writing.delete(this)
  return name
})
count(StatementSync.prototype, 'run', function () {
  return this.sourceSQL.slice(0, 30)
})

process.on('exit', () => {
  if (process.env.STEPS_FILE) fs.writeFileSync(process.env.STEPS_FILE, JSON.stringify(steps))
})
