// Only the terminal's own palette is used, and colour is never the only signal.
export type Style = (text: string) => string

export const hasColor = !process.env.NO_COLOR

/** COLORFGBG is "foreground;background". It is used until the terminal reports its colours. */
let isLight = /;(7|15)$/.test(process.env.COLORFGBG ?? '')

export function adaptTo(background?: { r: number; g: number; b: number }): void {
  if (background) isLight = 0.299 * background.r + 0.587 * background.g + 0.114 * background.b > 128
}

const sgr =
  (open: number, close: number): Style =>
  (text) =>
    hasColor && text ? `\x1b[${open}m${text}\x1b[${close}m` : text

export const plain: Style = (text) => text
export const bold = sgr(1, 22)
export const muted = sgr(2, 22)
export const italic = sgr(3, 23)
export const underline = sgr(4, 24)
export const inverse = sgr(7, 27)
export const struck = sgr(9, 29)
export const bad = sgr(31, 39)
export const good = sgr(32, 39)

// Cyan and yellow cannot be read on white, nor blue on black.
export const accent: Style = (text) => sgr(isLight ? 34 : 36, 39)(text)
export const caution: Style = (text) => sgr(isLight ? 35 : 33, 39)(text)
