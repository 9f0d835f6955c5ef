// Text on its way to the screen. Whatever others wrote goes through `safe` before it is styled.
import { truncateToWidth, visibleWidth, wrapTextWithAnsi } from '@earendil-works/pi-tui'
import { createTranslator } from '#shared/i18n'
import { inert, oneLine } from '#shared/lib'
import { spellOut } from '../lib/output.ts'
import { plain, type Style } from './theme.ts'

/** Something to show, as its lines at a width. */
export type Block = (width: number) => string[]

/** The window's words, in English, so that both call a thing by one name. */
export const t = createTranslator().i18n.getFixedT('en')

export const safe = (text: string) => inert(text).replaceAll('\r\n', '\n').replaceAll('\t', '    ')
export const safeLine = (text: string) => safe(oneLine(text))

/** For what the user is asked to approve: characters without a shape are spelled out too. */
export const exact = (text: string) => safe(text).replace(/(?!\u200d)\p{Cf}/gu, spellOut)

export const clip = (line: string, width: number) =>
  visibleWidth(line) > width ? truncateToWidth(line, width, '…') : line

/** Wraps text that is safe already, behind a lead such as a bullet. `hanging` leads the later lines. */
export function hang(lead: string, styled: string, hanging = ' '.repeat(visibleWidth(lead))): Block {
  return (width) =>
    wrapTextWithAnsi(styled, Math.max(2, width - visibleWidth(lead))).map(
      (line, index) => (index === 0 ? lead : hanging) + line,
    )
}

export const paragraph = (text: string, style: Style = plain, lead = '  '): Block =>
  hang(lead, style(safe(text)))

export const stack =
  (...blocks: (Block | false | undefined | '')[]): Block =>
  (width) =>
    blocks.flatMap((block) => (block ? block(width) : []))

export const indent =
  (block: Block): Block =>
  (width) =>
    block(width - 2).map((line) => line && `  ${line}`)

export function flow(parts: string[], separator: string): Block {
  return (width) => {
    const lines: string[] = []
    for (const part of parts.filter(Boolean)) {
      const joined = `${lines.at(-1)}${separator}${part}`
      if (lines.length > 0 && visibleWidth(joined) <= width) lines[lines.length - 1] = joined
      else lines.push(part)
    }
    return lines
  }
}

/** Terms beside what they mean, or above it where the screen is narrow. */
export function glossary(rows: [term: string, meaning: string][], style: Style): Block {
  const column = Math.max(...rows.map(([term]) => visibleWidth(term))) + 2
  return (width) =>
    rows.flatMap(([term, meaning]) =>
      width - column < 30
        ? stack(paragraph(term, style), paragraph(meaning, plain, '    '))(width)
        : paragraph(meaning, plain, `  ${style(term)}${' '.repeat(column - visibleWidth(term))}`)(width),
    )
}
