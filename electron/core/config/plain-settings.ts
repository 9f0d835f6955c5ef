// The settings that the window reads and writes by their keys.
import { settingForms, type Config, type PlainSettings } from '#shared/config'
import { valueAt } from '#shared/lib'
import { failure } from '#shared/problems'
import { editConfig, type ConfigEdit } from './edit.ts'
import type { Profile } from './host.ts'

const plainForms = () => new Map([...settingForms()].filter(([, { wants, isChoice }]) => wants ?? isChoice))

export function plainSettings(config: Config): PlainSettings {
  const entries = [...plainForms()].map(([key, { shown }]) => [key, valueAt(config, key.split('.')) ?? shown])
  return Object.fromEntries(entries)
}

export async function setPlainSettings(
  profile: Profile,
  values: Record<string, boolean | number | string>,
): Promise<void> {
  const forms = plainForms()
  const edits = Object.entries(values).map(([key, value]): ConfigEdit => {
    const form = forms.get(key)
    if (!form) throw failure('configKey', { key })
    if (form.read(value) === undefined)
      throw failure(form.wants ?? 'configLiteral', { key, typed: String(value) })
    return [key.split('.'), value]
  })
  await editConfig(profile, () => edits)
}
