// A search of every byte, kept apart from the product's own so that it can check it.
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'

const escaped = (text) => JSON.stringify(text).slice(1, -1)
const asPython = (text) =>
  escaped(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** A running Chromium replaces its files, so one may be gone by the time that it is read. */
function bytesOf(path) {
  try {
    return readFileSync(path)
  } catch (error) {
    if (error.code === 'ENOENT') return Buffer.alloc(0)
    throw error
  }
}

/** The files under a folder that hold a text as UTF-8, UTF-16 or Latin-1, plain or escaped as JSON. */
export function filesHolding(dir, text) {
  const forms = [text, text.toLowerCase(), escaped(text), escaped(escaped(text)), asPython(text)]
  const needles = forms.flatMap((form) =>
    ['utf8', 'utf16le', 'latin1'].map((code) => Buffer.from(form, code)),
  )
  const holds = (bytes) => needles.some((needle) => bytes.includes(needle))
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => holds(bytesOf(path)))
    .map((path) => relative(dir, path))
    .toSorted()
}
