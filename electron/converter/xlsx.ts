import { strFromU8, unzipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import type { Converted, Source } from '#core/media'

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/(T00:00:00)?(\.\d+)Z$/, '')
  // Excel shows fifteen digits, and so hides the rest of 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)))
  return typeof cell === 'string' || typeof cell === 'boolean'
    ? String(cell).replaceAll('|', '\\|').replace(/\r?\n/g, '<br>')
    : ''
}

function tableOf(rows: unknown[][]): string {
  const [head, ...body] = rows.map((row) => row.map(cellText))
  if (!head) return '[This sheet is empty.]'
  return [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

/** A program that writes a formula leaves its value to Excel, and the reader then gives an empty cell. */
function countUncalculated(bytes: Uint8Array): number {
  const sheets = unzipSync(bytes, { filter: ({ name }) => /^xl\/worksheets\/[^/]+\.xml$/.test(name) })
  const uncalculated = /<c\b(?![^>]*\bt="str")[^>]*><f\b[^>]*(\/>|>[^<]*<\/f>)(<v\s*\/>|<v><\/v>)?<\/c>/g
  return Object.values(sheets).reduce(
    (sum, xml) => sum + (strFromU8(xml).match(uncalculated)?.length ?? 0),
    0,
  )
}

export async function convert({ bytes }: Source): Promise<Converted> {
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer)
  const uncalculated = countUncalculated(bytes)
  const warning = `[Formulas that were never calculated show as empty cells: ${uncalculated}.]`
  const tables = sheets.map(({ sheet, data }) => `## ${sheet}\n\n${tableOf(data)}`)
  return { markdown: [...(uncalculated > 0 ? [warning] : []), ...tables].join('\n\n') }
}
