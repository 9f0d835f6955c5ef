import { decodeText } from '#shared/lib'
import { phrase } from '#shared/problems'
import type { SkillFinding } from '#shared/skills'
import { scanSkillText } from './scan-text.ts'
import { aboutFile } from './walk.ts'

/** Hermes's size flags. */
const USUAL = { files: 50, totalKibibytes: 1024, fileKibibytes: 256 }
const MOST_TEXT_MEBIBYTES = 4

/** ELF, Windows, Mach-O, Java and WebAssembly, by their first bytes. */
const PROGRAM_START = /^(?:7f454c46|4d5a|feedfac[ef]|c[ef]faedfe|cafebabe|0061736d)/
const PROGRAM = /\.(?:exe|dll|so|dylib|com|scr|msi|pyc|node|jar|deb|rpm|dmg|pkg|apk)$/i
const ARCHIVE = /\.(?:zip|tar|t?gz|bz2|xz|zst|7z|rar|whl)$/i
const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|pdf|[ot]tf|woff2?|mp[34]|wav|ogg|webm|mov|docx|xlsx|pptx)$/i

export function scanSkillFile(file: string, bytes: Uint8Array): SkillFinding[] {
  const decoded = decodeText(bytes)
  const isText = decoded !== undefined && !decoded.text.includes('\0')
  const findings: SkillFinding[] = []
  if (bytes.length > USUAL.fileKibibytes * 1024)
    findings.push(aboutFile('medium', file, phrase('dangerLargeFile', { kibibytes: USUAL.fileKibibytes })))

  if (!isText) {
    if (PROGRAM.test(file) || PROGRAM_START.test(Buffer.from(bytes.subarray(0, 4)).toString('hex')))
      findings.push(aboutFile('high', file, phrase('dangerProgram')))
    else if (MEDIA.test(file)) return findings
    else findings.push(aboutFile(ARCHIVE.test(file) ? 'high' : 'medium', file, phrase('dangerOpaque')))
  }
  if (bytes.length > MOST_TEXT_MEBIBYTES * 2 ** 20) {
    const reason = phrase('dangerTooLong', { mebibytes: MOST_TEXT_MEBIBYTES })
    return [...findings, aboutFile('critical', file, reason)]
  }

  if (isText) findings.push(...scanSkillText(file, decoded.text))
  // A shell runs a script whatever stray bytes or byte order mark it has.
  if (!isText || decoded.encoding !== 'utf-8') {
    const readable = new TextDecoder().decode(bytes).replace(/(?![\t\n\r])[\p{Cc}\p{Cf}]/gu, '')
    const known = new Set(findings.map(({ reason }) => reason.code)).add('scanInvisible')
    findings.push(...scanSkillText(file, readable).filter(({ reason }) => !known.has(reason.code)))
  }
  return findings
}

export function sizeFindings(sizes: number[]): SkillFinding[] {
  const total = sizes.reduce((sum, size) => sum + size, 0)
  return [
    sizes.length > USUAL.files && phrase('dangerManyFiles', { files: sizes.length }),
    total > USUAL.totalKibibytes * 1024 && phrase('dangerLargeSkill', { kibibytes: Math.ceil(total / 1024) }),
  ].flatMap((reason) => (reason ? [aboutFile('medium', '', reason)] : []))
}
