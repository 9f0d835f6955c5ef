export interface TextFormat {
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be'
  bom: boolean
}

export interface DecodedText extends TextFormat {
  text: string
}

/** Decodes strictly. Bytes in a legacy code page give undefined, never U+FFFD. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const encoding = sniffEncoding(bytes)
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes)
    return { text: text.replace(/^\uFEFF+/, ''), encoding, bom: text.startsWith('\uFEFF') }
  } catch {
    // The bytes are not in this encoding.
    return undefined
  }
}

function sniffEncoding(bytes: Uint8Array): TextFormat['encoding'] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'

  // Without a mark, UTF-16 shows as zeros on one side of its byte pairs; binary data has whole zero pairs.
  const head = bytes.subarray(0, 512)
  let [little, big] = [0, 0]
  for (let index = 0; index + 1 < head.length; index += 2) {
    if (head[index] === 0 && head[index + 1] === 0) return 'utf-8'
    if (head[index] === 0) big++
    if (head[index + 1] === 0) little++
  }
  if (bytes.length % 2 !== 0 || Math.abs(little - big) * 16 <= head.length) return 'utf-8'
  return little > big ? 'utf-16le' : 'utf-16be'
}
