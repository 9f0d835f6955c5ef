import { copyFile, lstat, mkdir, readlink, symlink, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { buildProfile, parseConfig, skillsDir, type Profile } from '#core/config'
import { decodeOrFail, encodeText, parseDotenv, readBytes, unsetDotenv, unsetYaml } from '#core/platform'
import { CONSENTS } from './consents.ts'
import { walk } from './walk.ts'

const FILES = [
  'config.yaml',
  '.env',
  'SOUL.md',
  'memories/MEMORY.md',
  'memories/USER.md',
  // Settings of external memory providers.
  'honcho.json',
  'mem0.json',
  'supermemory.json',
  'hindsight/config.json',
]

/** Two profiles with one bot token would take each other's messages. */
const CHANNELS = [
  'telegram',
  'discord',
  'slack',
  'whatsapp',
  'signal',
  'matrix',
  'mattermost',
  'dingtalk',
  'feishu',
  'wecom',
  'weixin',
  'bluebubbles',
  'api_server',
]

/** Copies what makes a profile what it is. Sessions, schedules, history and channels stay behind. */
export function cloneProfile(source: Profile, name: string): Promise<Profile> {
  return buildProfile(source.host, name, async (staging) => {
    for (const file of FILES) {
      const path = join(source.dir, file)
      const bytes = await readBytes(path)
      if (!bytes) continue
      await mkdir(dirname(join(staging, file)), { recursive: true })
      await writeFile(join(staging, file), withoutChannels(file, bytes, path), { mode: 0o600 })
    }
    await copySkills(skillsDir(source), skillsDir({ dir: staging }))
  })
}

function withoutChannels(file: string, bytes: Uint8Array, path: string): Uint8Array {
  if (file !== '.env' && file !== 'config.yaml') return bytes
  const { text, ...format } = decodeOrFail(bytes, path)
  if (file === '.env') {
    const names = Object.keys(parseDotenv(text).values).filter((name) =>
      [...CHANNELS, 'gateway'].some((channel) => name.toLowerCase().startsWith(`${channel}_`)),
    )
    return encodeText(names.reduce(unsetDotenv, text), format)
  }
  parseConfig(text, path)
  const sections = [
    ...[...CHANNELS, 'platforms'].map((key) => [key]),
    ['gateway', 'platforms'],
    ['talaria', 'telegram'],
    ['talaria', 'api'],
    ...CONSENTS,
  ]
  return encodeText(sections.reduce(unsetYaml, text), format)
}

async function copySkills(from: string, to: string): Promise<void> {
  await mkdir(to)
  for await (const { kind, name, path } of walk(from, () => true)) {
    if (kind === 'folder') await mkdir(join(to, name))
    else if (kind === 'file') await copyFile(path, join(to, name))
    // A skill that is linked in from elsewhere stays linked.
    else if ((await lstat(path)).isSymbolicLink())
      await symlink(resolve(dirname(path), await readlink(path)), join(to, name))
  }
}
