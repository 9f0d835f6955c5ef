import { expect, test } from 'vitest'
import { patch, skillsOf, writeFile } from '#testing/changes.ts'
import { skillText } from '#testing/scratch.ts'
import { hermes, sharedHome } from './hermes.ts'

const create = (name, description) => ({
  action: 'create',
  name,
  category: 'ops',
  content: skillText(name, `Steps of ${name}.`, description),
})
const listed = ({ skills }) =>
  skills.map(({ name, description, category }) => ({ name, description, category }))
const usage = () => hermes.call('tools.skill_usage:load_usage')

test('each lists, reads, edits and counts the skills that the other wrote', async () => {
  const home = await sharedHome()
  for (const [writer, reader, name] of [
    [hermes, home, 'theirs'],
    [home, hermes, 'ours'],
  ] as const) {
    await writer.tool('skill_manage', create(name, '"배포: étape 🚀"'))
    await writer.tool('skill_manage', writeFile(name, 'references/more.md', '더 보기'))
    await reader.tool('skill_manage', patch(name, 'Steps', 'Stages'))
    for (const each of [reader, writer])
      expect((await each.tool('skill_view', { name })).content).toContain(`Stages of ${name}.`)
    expect((await usage())[name]).toMatchObject({ use_count: 2, view_count: 2, patch_count: 2 })
    const file = await reader.tool('skill_view', { name, file_path: 'references/more.md' })
    expect(file.content).toBe('더 보기')
  }
  const both = ['ours', 'theirs'].map((name) => ({ name, description: '배포: étape 🚀', category: 'ops' }))
  expect(listed(await hermes.tool('skills_list', {}))).toEqual(both)
  expect(listed(await home.tool('skills_list', {}))).toEqual(both)
})

const TWO = { 'skills/ours/SKILL.md': skillText('ours'), 'skills/theirs/SKILL.md': skillText('theirs') }

test('a skill that one disables is off for the other', async () => {
  const home = await sharedHome(TWO)
  await home.talaria('skills', 'disable', 'ours')
  expect((await hermes.tool('skills_list', {})).skills).toMatchObject([{ name: 'theirs' }])

  const config = await hermes.call('hermes_cli.config:load_config')
  await hermes.call('hermes_cli.skills_config:save_disabled_skills', config, ['theirs'], 'cli')
  expect((await skillsOf(home)).skills).toMatchObject([{ enabled: false }, { enabled: false }])
})

test("each honours the other's protection, and restores what the other archived", async () => {
  const home = await sharedHome(TWO)
  await home.talaria('curator', 'adopt', 'ours')
  await hermes.call('tools.skill_usage:mark_agent_created', 'theirs')
  expect(await hermes.call('tools.skill_usage:list_agent_created_skill_names')).toEqual(['ours', 'theirs'])
  expect((await home.talaria('curator', 'status', '--json')).json().ageing).toHaveLength(2)

  await home.talaria('curator', 'archive', 'ours')
  await hermes.call('tools.skill_usage:archive_skill', 'theirs')
  expect(await usage()).toMatchObject({ ours: { state: 'archived' }, theirs: { state: 'archived' } })
  expect((await skillsOf(home)).skills).toEqual([])
  await hermes.call('tools.skill_usage:restore_skill', 'ours')
  await home.talaria('curator', 'restore', 'theirs')
  expect(await usage()).toMatchObject({ ours: { state: 'active' }, theirs: { state: 'active' } })

  await home.talaria('curator', 'protect', 'ours')
  await hermes.call('tools.skill_usage:set_pinned', 'theirs', true)
  expect((await hermes.tool('skill_manage', { action: 'delete', name: 'ours' })).error).toMatch(/pinned/)
  expect((await home.tool('skill_manage', { action: 'delete', name: 'theirs' })).error).toMatch(/protected/i)
  expect(home.snapshot()).toMatchObject(TWO)
})
