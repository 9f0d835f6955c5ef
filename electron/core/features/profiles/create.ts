import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buildProfile, readConfigFile, type Profile } from '#core/config'
import { logged } from '#shared/problems'
import { modelSettingsOf } from './model-settings.ts'

/** Creates an empty profile that uses the same model as `like`. Keys are not copied. */
export function createProfile(like: Profile, name: string): Promise<Profile> {
  return buildProfile(like.host, name, async (staging) => {
    const config = await readConfigFile(like).catch(logged('copying the model settings'))
    await writeFile(join(staging, 'config.yaml'), modelSettingsOf(config?.values))
  })
}
