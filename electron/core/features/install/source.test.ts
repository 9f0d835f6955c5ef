import { expect, test } from 'vitest'
import { codeOf } from '#testing/changes.ts'
import { describeSource, parseGitUrl } from './source.ts'

test.each([
  [' https://git.example/a/b/ ', 'https://git.example/a/b', '', ''],
  ['https://git.example/a/b.git#v1.2', 'https://git.example/a/b.git', 'v1.2', ''],
  ['https://git.example/a/b#fix/one:skills/pdf/', 'https://git.example/a/b', 'fix/one', 'skills/pdf'],
  ['https://git.example/a/b.git/skills/pdf', 'https://git.example/a/b.git', '', 'skills/pdf'],
  ['https://my.git/a/b', 'https://my.git/a/b', '', ''],
  ['https://git.example/a/b/tree/main/my%20skill?tab=readme', 'https://git.example/a/b', 'main', 'my skill'],
  ['https://git.example/a/b/blob/main/pdf/SKILL.md#L3', 'https://git.example/a/b', 'main', 'pdf'],
  ['https://git.example/group/sub/b/-/tree/v2/pdf', 'https://git.example/group/sub/b', 'v2', 'pdf'],
  ['git@git.example:a/b.git#:pdf', 'git@git.example:a/b.git', '', 'pdf'],
  ['ssh://git@git.example:2222/a/b', 'ssh://git@git.example:2222/a/b', '', ''],
  ['file:///srv/b.git#main', 'file:///srv/b.git', 'main', ''],
])('%s', (text, url, ref, path) => {
  const source = parseGitUrl(text)
  expect(source).toMatchObject({ url, ref, path })
  expect(parseGitUrl(describeSource(source))).toMatchObject({ url, ref, path })
})

test.each([
  ['', 'installUrl'],
  ['owner/repository', 'installUrl'],
  ['ext::helper', 'installUrl'],
  ['--upload-pack=helper', 'installUrl'],
  ['ssh://-oOption/a', 'installUrl'],
  ['git@-oOption:a', 'installUrl'],
  ['ftp://git.example/a', 'installUrl'],
  ['https://git.example/a\nb', 'installUrl'],
  ['http://git.example/a', 'installUrlPlain'],
  ['https://token@git.example/a', 'installUrlSecret'],
  ['https://git.example/a#--option', 'installRef'],
  ['https://git.example/a#main:../..', 'installPathMissing'],
  ['https://git.example/a/b/tree/main/%2E%2E/x', 'installPathMissing'],
])('%j is refused', async (text, code) => expect(await codeOf(() => parseGitUrl(text))).toBe(code))
