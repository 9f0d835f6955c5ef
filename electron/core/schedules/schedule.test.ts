import { expect, test } from 'vitest'
import { createTranslator } from '#shared/i18n/translator.ts'
import { attempt } from '#shared/problems/problem.ts'
import { zonedTime } from '#shared/schedules/time.ts'
import { scheduleWords } from '#shared/schedules/words.ts'
import { nextRuns, parseSchedule } from './schedule.ts'

const NOW = '2030-01-01T00:00:00Z'
function runs(text, from = NOW, zone = 'Europe/Paris', count = 3) {
  const now = Date.parse(from)
  return nextRuns(parseSchedule(text, now, zone), now, zone, count).map((at) =>
    zonedTime(at, zone)
      .slice(5)
      .replace(/:00([+-])/, '$1'),
  )
}

test.each([
  ['30m', ['01-01T01:30+01:00', '01-01T02:00+01:00', '01-01T02:30+01:00']],
  [' Every 2 Hours ', ['01-01T03:00+01:00', '01-01T05:00+01:00', '01-01T07:00+01:00']],
  ['in 30m', ['01-01T01:30+01:00']],
  ['2030-07-01 09:00', ['07-01T09:00+02:00']],
  ['2030-07-01T09:00:00Z', ['07-01T11:00+02:00']],
  ['2030-03-31T02:30', ['03-31T03:30+02:00']],
  ['2030-10-27T02:30', ['10-27T02:30+02:00']],
  ['@monthly', ['02-01T00:00+01:00', '03-01T00:00+01:00', '04-01T00:00+02:00']],
  ['0 9 13 * fri', ['01-04T09:00+01:00', '01-11T09:00+01:00', '01-13T09:00+01:00']],
])('%s', (text, expected) => expect(runs(text)).toEqual(expected))

test('a daily job fires once a day across both changes of the clocks', () => {
  expect(runs('30 2 * * *', '2030-03-29T12:00Z')).toEqual([
    '03-30T02:30+01:00',
    '03-31T03:00+02:00',
    '04-01T02:30+02:00',
  ])
  expect(runs('30 2 * * *', '2030-10-25T12:00Z')).toEqual([
    '10-26T02:30+02:00',
    '10-27T02:30+02:00',
    '10-28T02:30+01:00',
  ])
  // A run that ends in the repeated hour.
  expect(runs('30 2 * * *', '2030-10-27T01:10Z')[0]).toBe('10-28T02:30+01:00')
  expect(runs('0 * * * *', '2030-10-26T23:30Z')).toEqual([
    '10-27T02:00+02:00',
    '10-27T02:00+01:00',
    '10-27T03:00+01:00',
  ])
})

test('zones west of Greenwich and off the hour', () => {
  expect(runs('2030-07-01T09:00', NOW, 'America/St_Johns')).toEqual(['07-01T09:00-02:30'])
  expect(runs('0 9 * * *', NOW, 'Asia/Kathmandu', 1)).toEqual(['01-01T09:00+05:45'])
})

test.each([
  ['', 'scheduleUnknown'],
  ['tomorrow at nine', 'scheduleUnknown'],
  ['2030-02-30T09:00', 'scheduleUnknown'],
  ['2030-02-01T25:00', 'scheduleUnknown'],
  ['every 0m', 'scheduleRange'],
  ['99999999999999d', 'scheduleRange'],
  ['2029-12-31T09:00', 'schedulePast'],
  ['0 9 * *', 'cronFields'],
  ['0 0 9 * * *', 'cronFields'],
  ['61 9 * * *', 'cronInvalid'],
  ['0 9 30 2 *', 'cronNever'],
  // croniter 6.0 reads these otherwise than croner, or not at all.
  ['0 9-9 * * *', 'cronField'],
  ['0 9 1,* * 1', 'cronField'],
  ['0 9 5 * 1#2', 'cronField'],
  ['0 9 15W * *', 'cronField'],
])('refuses "%s"', async (text, code) => {
  expect(await attempt(() => runs(text))).toMatchObject({ problem: { code } })
})

test.each([
  ['en', 'At 9:00 AM, Monday through Friday', 'Every 2 hours'],
  ['fr', 'de lundi à vendredi', 'Toutes les 2 heures'],
  ['ko', '월요일부터 금요일까지', '2시간마다'],
])('says a schedule in %s', async (language, weekdays, twoHours) => {
  const { speak, say } = createTranslator()
  await speak(language)
  const words = (text) =>
    scheduleWords({ schedule: parseSchedule(text, 0, 'UTC'), display: '' }, 'UTC', language, say)
  expect(words('0 9 * * 1-5')).toContain(weekdays)
  expect(words('120m')).toBe(twoHours)
})
