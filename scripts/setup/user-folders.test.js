import { expect, test } from 'vitest'
import { userFolder } from './user-folders.cjs'

test.each([
  ['linux', {}, '/ada/.local/share/talaria', '/ada/.cache/talaria'],
  ['linux', { XDG_DATA_HOME: '/data', XDG_CACHE_HOME: '/cache' }, '/data/talaria', '/cache/talaria'],
  ['darwin', {}, '/ada/Library/Application Support/Talaria', '/ada/Library/Caches/Talaria'],
  ['win32', {}, '/ada/AppData/Local/Talaria', '/ada/AppData/Local/Talaria/Cache'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/Talaria', '/local/Talaria/Cache'],
])('on %s with %j, data is in %s and the cache in %s', (platform, env, data, cache) => {
  const host = { env, userHome: '/ada', platform }
  expect([userFolder(host, 'data'), userFolder(host, 'cache')]).toEqual([data, cache])
})
