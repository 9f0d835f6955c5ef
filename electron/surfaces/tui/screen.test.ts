import { expect, test } from 'vitest'
import { ReplyStream } from './markdown.ts'
import { Screen } from './screen.ts'

test('a frame holds a screenful, however much was printed, and lays nothing out twice', () => {
  const ignore = () => undefined
  const screen = new Screen({ columns: 80, rows: 24, write: ignore, hideCursor: ignore, showCursor: ignore })
  let layouts = 0
  for (let block = 0; block < 20_000; block++) screen.print(() => [`line ${layouts++}`])
  for (let frame = 0; frame < 3; frame++) screen.renderNow()
  expect(screen.render(80)).toHaveLength(24)
  expect(layouts).toBe(20_000)
  expect(screen.fullRedraws).toBe(1)
})

test('a stream gives up each block once a whole line of the next has come, and loses nothing', () => {
  const stream = new ReplyStream()
  const settled = Array.from('One.\r\n\r\n1. a\n\n2. b\n\n```\nx\n\ny\n```\nLast\nline', (char) => {
    stream.push(char)
    return stream.takeSettled()
  })
  expect([...settled.filter(Boolean), stream.take()]).toEqual([
    'One.\n\n',
    '1. a\n\n2. b\n\n',
    '```\nx\n\ny\n```\n',
    'Last\nline',
  ])
})
