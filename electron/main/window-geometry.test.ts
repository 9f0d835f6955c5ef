import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeWindow } from './window-geometry.ts'

const laptop = { x: 0, y: 25, width: 800, height: 600 }
const wide = { x: -2560, y: 0, width: 2560, height: 1440 }

test('a window that fits stays where it was', () => {
  const saved = { x: -2000, y: 100, width: 1000, height: 700 }
  expect(placeWindow(saved, laptop, [laptop, wide])).toEqual(saved)
  expect(placeWindow(saved, laptop, [laptop])).toEqual(laptop)
})

test('wherever it was, it opens wholly on a screen', async () => {
  const number = fc.integer({ min: -5000, max: 5000 })
  await fc.assert(
    fc.asyncProperty(fc.record({ x: number, y: number, width: number, height: number }), async (saved) => {
      const { x, y, width, height } = placeWindow(saved, laptop, [laptop, wide])
      const holds = (area) =>
        x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height
      expect([laptop, wide].some(holds)).toBe(true)
    }),
  )
})
