// Reads and writes the user's own files, keeping any legacy code page that they use.
import { decodeText } from '#shared/lib'
import { failure, Failure } from '#shared/problems'
import { encodeText } from '../text/encoding.ts'
import { readBytes, sameBytes } from './read.ts'
import { removeFile, writeAtomically } from './write.ts'

const MIB = 2 ** 20
export const READ_LIMIT = 32 * MIB
/** An edit is stored with the whole file, before and after. */
export const EDIT_LIMIT = 2 * MIB

export interface TextFile {
  text: string
  bytes: Uint8Array
  /** The legacy code page that it was read in. No file says which it is. */
  guessedEncoding?: string
  encode(text: string): Uint8Array
}

/** Null where there is no file. */
export async function readTextFile(path: string, limit = EDIT_LIMIT): Promise<TextFile | null> {
  const bytes = await readBytes(path, limit).catch((error: unknown) => {
    const code = error instanceof Failure && error.problem.code
    if (code === 'fileTooLarge') throw failure('fileTooLargeForTool', { path, mebibytes: limit / MIB })
    throw code === 'notAFile' ? failure('fileNotText', { path }) : error
  })
  if (!bytes) return null
  const decoded = decodeText(bytes)
  if (decoded ? decoded.text.includes('\0') : bytes.includes(0)) throw failure('fileNotText', { path })
  return decoded
    ? { text: decoded.text, bytes, encode: (text) => encodeText(text, decoded) }
    : readLegacy(path, Buffer.from(bytes))
}

const HANGUL_WORD = /[가-힣]{2}|(?<![a-z])[가-힣](?![a-z])/i
const LONG_HANGUL_WORD = /[가-힣]{3}/

/** CP949 uses pairs of high bytes, whereas Western accents mostly stand alone or inside a Latin word. */
function isKorean(bytes: Buffer, asKorean: string): boolean {
  const isPaired = !/[\x80-\xff]/.test(bytes.toString('latin1').replace(/[\xa1-\xfe]{2}/g, ''))
  return (isPaired ? HANGUL_WORD : LONG_HANGUL_WORD).test(asKorean)
}

async function readLegacy(path: string, bytes: Buffer): Promise<TextFile> {
  const { default: iconv } = await import('iconv-lite')
  // Latin-1 keeps any bytes at all.
  const encoding =
    [...(isKorean(bytes, iconv.decode(bytes, 'cp949')) ? ['cp949'] : []), 'windows-1252'].find((name) =>
      bytes.equals(iconv.encode(iconv.decode(bytes, name), name)),
    ) ?? 'latin1'
  return {
    text: iconv.decode(bytes, encoding),
    bytes,
    guessedEncoding: encoding,
    encode(text) {
      const encoded = iconv.encode(text, encoding)
      if (iconv.decode(encoded, encoding) !== text) throw failure('textOutsideEncoding', { path, encoding })
      return encoded
    },
  }
}

/** Puts `text` in the place of `file`, unless that has changed since it was read. Null removes it. */
export async function replaceTextFile(
  path: string,
  file: TextFile | null,
  text: string | null,
): Promise<void> {
  async function assertUnchanged() {
    if (!sameBytes(await readBytes(path, READ_LIMIT), file?.bytes ?? null))
      throw failure('fileChanged', { path })
  }
  if (text === null) {
    await assertUnchanged()
    await removeFile(path)
  } else await writeAtomically(path, file?.encode(text) ?? text, { beforeRename: assertUnchanged })
}
