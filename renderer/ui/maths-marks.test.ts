import { expect, test } from 'vitest'
import { withMathsMarked } from './maths-marks.ts'

test.each([
  ['So $x^2$ and \\(y\\).', 'So $$x^2$$ and $$y$$.'],
  ['\\[\na = b\n\\]', '$$\na = b\n$$'],
  ['It costs $5, or $6 with tax; $5-$10', undefined],
  ['Use $HOME/$USER, `$a$` and \\[1\\]', undefined],
  ['```\n$a$\n```', undefined],
  ['Run:\n\n    grep "\\(foo\\)" $f$', undefined],
  ['`` a `b` $a$ `` and $b$', '`` a `b` $a$ `` and $$b$$'],
  ['It is $10 (or 10$), by sed s/\\(foo\\)/bar/', undefined],
  ['It is $$ in bash, and $$ in make: $n$', 'It is \\$\\$ in bash, and \\$\\$ in make: $$n$$'],
  ['- So\n\n  $$a = b$$\n\nand $$2 x$$', '- So\n\n  $$\n  a = b\n  $$\n\nand $$2 x$$'],
])('the maths of %j is %j', (text, marked) => {
  expect(withMathsMarked(text)).toBe(marked)
})
