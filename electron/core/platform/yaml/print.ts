import { isRecord, type Json } from '#shared/lib'

/** Words that YAML 1.1 would read as something other than a string. */
const KEYWORD = /^(y|n|yes|no|on|off|true|false|null|e[-+]?\d+)$/i
const PLAIN_IN_BLOCK = /^[\p{L}/](?:[\p{L}\p{M}\p{N}_./@+-]|[ :](?=[\p{L}\p{N}/]))*$/u

function printString(text: string, inFlow: boolean): string {
  const plain = PLAIN_IN_BLOCK.test(text) && !KEYWORD.test(text) && !(inFlow && text.includes(':'))
  if (plain) return text
  // A JSON string is a YAML string, once the characters that YAML 1.1 takes for line breaks are escaped.
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

export function printInline(value: Json, inFlow = false): string {
  if (typeof value === 'string') return printString(value, inFlow)
  if (Array.isArray(value)) return `[${value.map((item) => printInline(item, true)).join(', ')}]`
  if (isRecord(value)) {
    return `{${Object.entries(value)
      .map(([key, item]) => printFlowPair(key, item))
      .join(', ')}}`
  }
  // Without a point, Hermes's parser takes `1e-7` for text.
  return String(value).replace(/^(-?\d+)e/, '$1.0e')
}

export function printFlowPair(key: string, value: Json): string {
  return `${printString(key, true)}: ${printInline(value, true)}`
}

export function needsBlock(value: Json): value is Json[] | Record<string, Json> {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0
}

/** A list or a map as lines, without line ends. */
export function printBlock(value: Json[] | Record<string, Json>, indent: number, step: number): string[] {
  const margin = ' '.repeat(indent)
  if (Array.isArray(value)) return value.map((item) => `${margin}- ${printInline(item)}`)
  return Object.entries(value).flatMap(([key, item]) =>
    needsBlock(item)
      ? [`${margin}${printString(key, false)}:`, ...printBlock(item, indent + step, step)]
      : [`${margin}${printString(key, false)}: ${printInline(item)}`],
  )
}
