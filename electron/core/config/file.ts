import { parseDotenv, parseYaml, readText, YamlError } from '#core/platform'
import { isRecord } from '#shared/lib'
import { failure } from '#shared/problems'
import type { Profile } from './host.ts'
import { configPath, envPath } from './paths.ts'

/** config.yaml as written: no defaults, no variables expanded. */
export async function readConfigFile(profile: Profile) {
  const path = configPath(profile)
  const file = await readText(path)
  return { values: parseConfig(file?.text ?? '', path), encoding: file?.encoding ?? 'utf-8' }
}

export function parseConfig(text: string, path: string): Record<string, unknown> {
  try {
    const values = parseYaml(text).value ?? {}
    if (!isRecord(values)) throw new YamlError('The file must hold "key: value" lines', 1)
    return values
  } catch (error) {
    if (!(error instanceof YamlError)) throw error
    throw failure('configSyntax', { path, line: error.line, cause: error.message })
  }
}

/** .env as written: no variables expanded, and none from the process. */
export const readEnvFile = async (profile: Profile) =>
  parseDotenv((await readText(envPath(profile)))?.text ?? '').values
