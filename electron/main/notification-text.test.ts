import { expect, test } from 'vitest'
import { notificationText } from './notification-text.ts'

test('a title and a body are each one line, without control codes or bidi marks', () => {
  const text = 'A\u001B[2J\r\nB\u202Ec\u200Fd\u2066e\u2028f\u009B'
  expect(notificationText(text, text)).toEqual({ title: 'A [2J B c d e f', body: 'A [2J B c d e f' })
})

test('both are cut', () => {
  const long = '😀'.repeat(500)
  expect(notificationText(long, long)).toEqual({ title: `${'😀'.repeat(99)}…`, body: `${'😀'.repeat(159)}…` })
})

test('only a body on Linux is escaped', () => {
  expect(notificationText('<a> &', '<a> &', 'linux')).toEqual({ title: '<a> &', body: '&lt;a&gt; &amp;' })
  expect(notificationText('<a> &', '<a> &', 'darwin')).toEqual({ title: '<a> &', body: '<a> &' })
})
