import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseHtml } from '#testing/telegram-html.ts'
import { fromMarkdown, textOf } from './markdown.ts'
import { toMessages } from './split.ts'

const messagesOf = (markdown) => toMessages(fromMarkdown(markdown))
const htmlOf = (markdown) => messagesOf(markdown).map(({ html }) => html)

test.each([
  ['**a _b_** ~~c~~ `d<e>`', '<b>a <i>b</i></b> <s>c</s> <code>d&lt;e&gt;</code>'],
  ['# Title\n\n1 < 2 & snake_case_name', '<b>Title</b>\n\n1 &lt; 2 &amp; snake_case_name'],
  ['<b>x</b> <a href="tg://x">y</a>', '&lt;b&gt;x&lt;/b&gt; &lt;a href=&quot;tg://x&quot;&gt;y&lt;/a&gt;'],
  ['R&amp;D `&amp;` &#233; \\*', 'R&amp;D <code>&amp;amp;</code> é *'],
  ['&#38;lt; &amp;lt;', '&amp;lt; &amp;lt;'],
  ['```ts\na && b\n```', '<pre><code class="language-ts">a &amp;&amp; b</code></pre>'],
  ['```"><b>\nunclosed', '<pre>unclosed</pre>'],
  ['**bold `code`**', '<b>bold </b><code>code</code>'],
  ['> a\n>> b', '<blockquote>a\n\nb</blockquote>'],
  ['[a](https://example.test/?a=1&b="2")', '<a href="https://example.test/?a=1&amp;b=%222%22">a</a>'],
  ['[me](tg://user?id=1) [x](javascript:go())', 'me (tg://user?id=1) x (javascript:go())'],
  ['3. a\n   - b\n4. [x] c', '3. a\n    • b\n4. ☑ c'],
  ['- [ ] a\n\n- [x] b', '• ☐ a\n• ☑ b'],
  ['|a|bb|\n|-|-|\n|한|d|', '<pre>a   bb\n──  ──\n한  d</pre>'],
  ['from ~5 to~ 10', 'from ~5 to~ 10'],
])('%j is sent as %j', (markdown, html) => {
  expect(htmlOf(markdown)).toEqual([html])
})

test('the plain form keeps a link’s address', () => {
  expect(messagesOf('[a](https://example.test/x) https://example.test')[0].plain).toBe(
    'a (https://example.test/x) https://example.test',
  )
})

test('a block of code moves whole to the next message, and a longer one is cut between lines', () => {
  const code = (lines) => `\`\`\`py\n${'print(1)\n'.repeat(lines)}\`\`\``
  const [prose, block] = htmlOf(`${'word '.repeat(300)}\n\n${code(400)}`)
  expect(prose).not.toContain('print')
  expect(parseHtml(block).text).toBe('print(1)\n'.repeat(400).trim())

  const parts = htmlOf(code(1000))
  expect(parts).toHaveLength(3)
  for (const part of parts)
    expect(part).toMatch(/^<pre><code class="language-py">(print\(1\)\n?)+<\/code><\/pre>$/)
})

test('a family is never parted, and a character longer than a message still goes', () => {
  for (const { plain } of messagesOf('👨‍👩‍👧‍👦'.repeat(1000))) expect(plain).toMatch(/^(👨‍👩‍👧‍👦)+$/u)
  expect(messagesOf(`a${'\u0301'.repeat(9000)}`)).toHaveLength(3)
})

const PIECES = [
  ['word ', '\n', '\n\n', '**', '_', '`', '\n```js\n', '\n```\n', '\n> ', '\n- ', '\n# ', '~~', '|', '\\'],
  ['<b>', '</pre>', '&', '&amp;', '"', '😀', '🇫🇷', '한글', 'e\u0301', '\ud83d', '[a](https://e.test/&) '],
  ['**a** ', '`c` ', '\n|a|b|\n|-|-|\n|c|d|\n'],
]
const piece = fc.constantFrom(...PIECES.flat())
const stretch = fc.tuple(fc.constantFrom('word ', 'x', '😀', '&', '**a** ', 'line\n', '<'), fc.nat(1500))
const document = fc
  .array(
    fc.oneof(
      piece,
      piece,
      piece,
      stretch.map(([text, times]) => text.repeat(times)),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((pieces) => pieces.join(''))

test('any text becomes messages that Telegram takes, with nothing lost', { timeout: 120_000 }, () => {
  const dense = (text) => text.toWellFormed().replace(/\s/g, '')
  return fc.assert(
    fc.property(document, (markdown) => {
      const runs = fromMarkdown(markdown)
      const seen = toMessages(runs).map(({ html, plain }) => {
        const { text, entities } = parseHtml(html)
        expect(Math.max(html.length, plain.length)).toBeLessThan(4096)
        expect(entities.length).toBeLessThanOrEqual(100)
        expect(html.isWellFormed() && text.trim() !== '').toBe(true)
        return text
      })
      expect(dense(seen.join(''))).toBe(dense(textOf(runs)))
      expect(seen.join('').split('😀').length).toBe(markdown.split('😀').length)
    }),
  )
})
