import { copyFile, lstat, mkdir, readlink, stat, symlink, writeFile } from 'node:fs/promises'
import { dirname, extname, join, resolve } from 'node:path'
import { buildProfile, parseConfig, type Profile } from '#core/config'
import { STORES } from '#core/features/user-data'
import {
  decodeOrFail,
  encodeText,
  ifAbsent,
  parseDotenv,
  readBytes,
  unsetDotenv,
  unsetYaml,
} from '#core/platform'
import { settleForCopy } from '#core/skills'
import { logged } from '#shared/problems'
import { CONSENTS } from './consents.ts'
import { walk } from './walk.ts'

/** Keys, and the settings of external memory providers. */
const PROVIDER_FILES = ['.env', 'honcho.json', 'mem0.json', 'supermemory.json', 'hindsight/config.json']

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

/** Copies settings, keys, memory and skills. Sessions, schedules, history and channels are not copied. */
export function cloneProfile(source: Profile, name: string): Promise<Profile> {
  return buildProfile(source.host, name, async (staging) => {
    await settleForCopy(source).catch(logged('registering skills'))
    for (const file of [...STORES.flatMap((store) => (store.clone ? store.paths : [])), ...PROVIDER_FILES]) {
      const path = join(source.dir, file)
      if ((await stat(path).catch(ifAbsent()))?.isDirectory() && !extname(file)) {
        await copyFolder(path, join(staging, file))
        continue
      }
      const bytes = await readBytes(path)
      if (!bytes) continue
      await mkdir(dirname(join(staging, file)), { recursive: true })
      await writeFile(join(staging, file), withoutChannels(file, bytes, path), { mode: 0o600 })
    }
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

async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true })
  for await (const { kind, name, path } of walk(from, () => true)) {
    if (kind === 'folder') await mkdir(join(to, name))
    else if (kind === 'file') await copyFile(path, join(to, name))
    // A skill that is linked in from elsewhere stays linked.
    else if ((await lstat(path)).isSymbolicLink())
      await symlink(resolve(dirname(path), await readlink(path)), join(to, name))
  }
}
