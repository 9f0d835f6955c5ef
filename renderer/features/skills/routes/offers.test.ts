import { expect, test } from 'vitest'
import { offersOf, offerFinder } from './offers.ts'

const skill = (name, more = {}) => ({ name, ref: name, path: name, category: '', description: '', ...more })
const SKILLS = [
  skill('audit', { description: 'Before a déploy' }),
  skill('deploy', { blocked: {} }),
  skill('deploy-check'),
  skill('notes'),
  skill('safe-deploy'),
]
const offers = offersOf(SKILLS, ['safe-deploy', 'deploy'], ['notes'])
const found = (typed) => offerFinder(offers)(typed).map((offer) => offer.skill.name)

test('the chosen lead, then the pinned, and the blocked come last', () => {
  expect(found(' ')).toEqual(['safe-deploy', 'notes', 'audit', 'deploy-check', 'deploy'])
})

test('a search puts names before descriptions, whatever the case and accents', () => {
  expect(found('DEPLOY')).toEqual(['deploy', 'deploy-check', 'safe-deploy', 'audit'])
  expect(found('check dep')).toEqual(['deploy-check'])
  expect(found('.*')).toEqual([])
})
