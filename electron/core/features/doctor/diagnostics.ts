// What a user can attach to a report of a fault. It holds no key, no address and none of their text.
import { arch, release } from 'node:os'
import { version } from '../../../../package.json'
import { loadSettings, plainSettings, type Profile } from '#core/config'
import { resolveEndpoint } from '#core/models'
import { logPath, readText } from '#core/platform'
import { configOf } from '#shared/config'
import { attempt } from '#shared/problems'

const LOG_LINES = 200

export async function diagnostics(profile: Profile): Promise<string> {
  const { host } = profile
  const settings = await loadSettings(profile)
  const endpoint = await attempt(() => resolveEndpoint(settings))
  const defaults = new Map(Object.entries(plainSettings(configOf({}))))
  const changed = Object.entries(plainSettings(settings.config)).filter(
    ([key, value]) => defaults.get(key) !== value,
  )
  const problems = [settings.broken ?? [], settings.warnings, endpoint.ok ? [] : endpoint.problem].flat()
  const path = logPath(host)
  const files = await Promise.all([`${path}.1`, path].map((file) => attempt(() => readText(file))))
  const log = files.map((file) => (file.ok ? (file.value?.text ?? '') : `${file.problem.message}\n`)).join('')
  const { node, electron } = process.versions
  const list = (items: string[]) => items.join(', ') || 'none'
  return [
    `Talaria ${version} on ${host.platform} ${release()} ${arch()}, Node ${node}${electron ? `, Electron ${electron}` : ''}`,
    `Provider: ${endpoint.ok ? `${endpoint.value.provider.id.replace(/:.*/, '')} (${endpoint.value.protocol})` : 'none'}`,
    `Settings that differ from the default: ${list(changed.map(([key, value]) => `${key}=${value}`))}`,
    `Warnings: ${list(problems.map(({ code }) => code))}`,
    `Log: ${path}`,
    log.trimEnd().split('\n').slice(-LOG_LINES).join('\n') || '(empty)',
  ]
    .join('\n')
    .replaceAll(host.userHome, '~')
}
