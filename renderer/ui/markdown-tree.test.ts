import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { DEEPLY_NESTED } from '#testing/faults/hostile.ts'
import { drawMarkdown, shownText } from './markdown-tree.ts'

test.each(Object.entries(DEEPLY_NESTED))('deep %s are left as they were written', (_, text) => {
  expect(drawMarkdown(text)).toBeUndefined()
  expect(shownText(text)).toBe(text)
})

test('any nesting that a person would write is drawn', () => {
  const text = `${'> - '.repeat(20)}**deep**`
  expect(renderToStaticMarkup(drawMarkdown(text)).match(/<blockquote>/g)).toHaveLength(20)
  expect(shownText(text).trim()).toBe('deep')
})

test('thousands of emphases are drawn side by side, and refused at once inside each other', () => {
  expect(renderToStaticMarkup(drawMarkdown('*a* b\n\n'.repeat(1000))).match(/<em>/g)).toHaveLength(1000)
  const began = performance.now()
  expect(drawMarkdown(`${'*a '.repeat(4000)}bottom${' a*'.repeat(4000)}`)).toBeUndefined()
  expect(performance.now() - began).toBeLessThan(2000)
})
