import { expect, test } from 'vitest'
import { lineAt, matchesQuery, strip, truncate } from './text.ts'

test('strips as Python does', () => {
  expect(strip('\u001C\u0085 \uFEFFa\u3000')).toBe('\uFEFFa')
})

test('cuts between code points', () => {
  expect([truncate('🙂🙂🙂', 3), truncate('🙂🙂🙂🙂', 3)]).toEqual(['🙂🙂🙂', '🙂🙂…'])
})

test('counts lines with any line end', () => {
  expect(lineAt('a\r\nb\rc\nd', 7)).toBe(4)
})

test('a query matches without case, accents or order', () => {
  expect(['배포 DEPLOIEMENT', 'absent'].map((query) => matchesQuery('Déploiement 배포를', query))).toEqual([
    true,
    false,
  ])
})
