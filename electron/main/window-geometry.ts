export interface Area {
  x: number
  y: number
  width: number
  height: number
}

export const SMALLEST = { width: 860, height: 540 }
const USUAL = { width: 1280, height: 820 }
export const ZOOMS = [0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2]

export const nextZoom = (zoom: number, step: -1 | 0 | 1) =>
  step === 0 ? 1 : (ZOOMS[ZOOMS.indexOf(zoom) + step] ?? zoom)

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most)

function overlap(a: Area, b: Area): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(width, 0) * Math.max(height, 0)
}

/** Wholly on the screen that had most of it, or centred on the primary one if that screen is gone. */
export function placeWindow(saved: Area | undefined, primary: Area, screens: Area[]): Area {
  const [own] = saved
    ? screens
        .filter((area) => overlap(saved, area) > 0)
        .toSorted((a, b) => overlap(saved, b) - overlap(saved, a))
    : []
  const area = own ?? primary
  const width = clamp((saved ?? USUAL).width, SMALLEST.width, area.width)
  const height = clamp((saved ?? USUAL).height, SMALLEST.height, area.height)
  const [spareX, spareY] = [area.width - width, area.height - height]
  return saved && own
    ? {
        x: clamp(saved.x, area.x, area.x + spareX),
        y: clamp(saved.y, area.y, area.y + spareY),
        width,
        height,
      }
    : { x: area.x + Math.floor(spareX / 2), y: area.y + Math.floor(spareY / 2), width, height }
}
