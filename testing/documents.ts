// The smallest PDF, docx and xlsx files that hold some text.
import { strToU8, zipSync } from 'fflate'

const zipped = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))))
const OFFICE = 'http://schemas.openxmlformats.org'
const relation = (kind, target) =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="rId1" Type="${OFFICE}/officeDocument/2006/relationships/${kind}" Target="${target}"/></Relationships>`

/** A page in Hangul uses a font that is not embedded, and so needs the reader's character maps. */
export function pdfOf(pages) {
  const korean =
    '<</Type/Font/Subtype/Type0/BaseFont/HYSMyeongJo-Medium/Encoding/UniKS-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/HYSMyeongJo-Medium' +
    '/CIDSystemInfo<</Registry(Adobe)/Ordering(Korea1)/Supplement 1>>/FontDescriptor<</Type/FontDescriptor/FontName/HYSMyeongJo-Medium/Flags 6>>>>]>>'
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((text, at) => {
      const isKorean = /\p{Script=Hangul}/u.test(text)
      const font = isKorean ? korean : '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>'
      const drawn = `BT /F 12 Tf 72 700 Td ${isKorean ? `<${Buffer.from(text, 'utf16le').swap16().toString('hex')}>` : `(${text})`} Tj ET`
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents ${4 + 2 * at} 0 R/Resources<</Font<</F ${font}>>>>>>`,
        `<</Length ${drawn.length}>>\nstream\n${drawn}\nendstream`,
      ]
    }),
  ]
  return Buffer.from(
    `%PDF-1.4\n${objects.map((body, at) => `${at + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer\n<</Root 1 0 R>>\n%%EOF\n`,
  )
}

const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`

export function docxOf(text, rows) {
  const table = rows
    .map((row) => `<w:tr>${row.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`)
    .join('')
  return zipped({
    '_rels/.rels': relation('officeDocument', 'word/document.xml'),
    'word/document.xml': `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body>${paragraph(text)}<w:tbl>${table}</w:tbl></w:body></w:document>`,
  })
}

function cellOf(value, place) {
  if (typeof value === 'string') return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`
  return `<c r="${place}">${value.formula ? `<f>${value.formula}</f>` : `<v>${value}</v>`}</c>`
}

export function xlsxOf(rows) {
  const data = rows.map(
    (row, y) =>
      `<row r="${y + 1}">${row.map((value, x) => cellOf(value, `${'ABCDEF'[x]}${y + 1}`)).join('')}</row>`,
  )
  return zipped({
    'xl/workbook.xml': `<workbook xmlns="${OFFICE}/spreadsheetml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets><sheet name="Prices" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${OFFICE}/spreadsheetml/2006/main"><sheetData>${data.join('')}</sheetData></worksheet>`,
  })
}
