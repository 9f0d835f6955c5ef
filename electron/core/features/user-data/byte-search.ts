// Looks for a text in bytes and files, whatever their encoding.
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { isUtf8 } from 'node:buffer'
import { defineTask, isMissing, readForeignDatabase } from '#core/platform'
import { Needle } from '#shared/erase'
import { decodeText, isRecord, parseJson } from '#shared/lib'
import { rowsOf, tablesOf } from './tables.ts'

const CHUNK_BYTES = 4 * 2 ** 20
/** The most bytes that a character takes when it is escaped. */
const WIDEST_CHAR = 32
const CODE_PAGES = ['windows-1252', 'euc-kr', 'shift_jis', 'gbk', 'big5', 'windows-1251']

export function isInBytes(needle: Needle, given: Uint8Array): boolean {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length)
  if (needle.isIn(bytes.toString('utf8'))) return true
  const isBinary = bytes.includes(0)
  if (!isBinary && isUtf8(bytes)) return false
  // Inside a binary file, UTF-16 may start at an odd byte.
  if ([0, 1].some((offset) => needle.isIn(bytes.toString('utf16le', offset)))) return true
  const encodings = bytes[0] === 0xfe ? ['utf-16be'] : isBinary ? [] : CODE_PAGES
  return encodings.some((encoding) => needle.isIn(new TextDecoder(encoding).decode(bytes)))
}

/** The fields of a waiting write that are the app's words, and not the agent's. */
const OWN_FIELDS = new Set(['id', 'subsystem', 'action', 'origin', 'target', 'kind'])

function isInPayload(needle: Needle, value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => isInPayload(needle, item))
  if (isRecord(value))
    return Object.entries(value).some(([field, item]) => !OWN_FIELDS.has(field) && isInPayload(needle, item))
  if (typeof value !== 'string') return false
  const isBase64 = value.length % 4 === 0 && !/[^\w+/=]/.test(value)
  return needle.isIn(value) || (isBase64 && isInBytes(needle, Buffer.from(value, 'base64')))
}

/** For the record of a waiting or rejected write, which may hold whole files as base64. */
export function isInRecord(needle: Needle, record: Uint8Array): boolean {
  const json = parseJson(decodeText(record)?.text ?? '')
  return isRecord(json) ? isInPayload(needle, json) : isInBytes(needle, record)
}

export function isInCell(needle: Needle, cell: unknown): boolean {
  return typeof cell === 'string' ? needle.isIn(cell) : cell instanceof Uint8Array && isInBytes(needle, cell)
}

export function isInFileBytes(needle: Needle, path: string): boolean {
  const overlap = needle.text.length * WIDEST_CHAR
  const buffer = Buffer.allocUnsafe(Math.min(statSync(path).size + 1, CHUNK_BYTES + overlap))
  const descriptor = openSync(path, 'r')
  try {
    for (let position = 0; ; position += CHUNK_BYTES) {
      const length = readSync(descriptor, buffer, 0, buffer.length, position)
      if (isInBytes(needle, buffer.subarray(0, length))) return true
      if (length < buffer.length) return false
    }
  } finally {
    closeSync(descriptor)
  }
}

/** SQLite splits a long value between pages, where a search of the bytes would miss a text. */
const isInDatabase = (needle: Needle, path: string) =>
  readForeignDatabase(path, (db) =>
    tablesOf(db).some((table) =>
      Iterator.from(rowsOf(db, table)).some((row) =>
        Object.values(row).some((cell) => isInCell(needle, cell)),
      ),
    ),
  )

function isInFile(needle: Needle, path: string): boolean {
  if (isInFileBytes(needle, path)) return true
  if (/[\\/](state|talaria[\\/]\w+)\.db$/.test(path)) return isInDatabase(needle, path)
  const mayHoldBase64 = /[\\/]talaria[\\/](pending|watches)[\\/]/.test(path)
  return mayHoldBase64 && isInPayload(needle, readFileSync(path, 'utf8').split('"'))
}

export interface Searched {
  holding: string[]
  unread: string[]
}

/** A task, also because closing a database's file in another thread would drop a query's locks. */
export const searchFiles = defineTask('searchFiles', (text: string, paths: string[]): Searched => {
  const needle = new Needle(text)
  const found: Searched = { holding: [], unread: [] }
  for (const path of paths) {
    try {
      if (isInFile(needle, path)) found.holding.push(path)
    } catch (error) {
      if (!isMissing(error)) found.unread.push(path)
    }
  }
  return found
})
