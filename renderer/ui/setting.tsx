// Rows for the settings of config.yaml, each named by its key.
import type { ComponentProps } from 'react'
import { call, useRemote } from '#renderer/lib'
import type { PlainSettings } from '#shared/config'
import { Switch } from './fields.tsx'
import { NumberField } from './number-field.tsx'
import { report } from './toasts.tsx'

type KeysOf<Value> = {
  [Key in keyof PlainSettings]: PlainSettings[Key] extends Value ? Key : never
}[keyof PlainSettings]
type Row<Value, Props> = { profile: string; name: KeysOf<Value> } & Omit<
  Props,
  'checked' | 'value' | 'onChange' | 'onSave'
>

export const usePlainSettings = (profile: string) => useRemote('settings.read', { profile }, ['config']).value

export const saveSettings = (profile: string, values: Partial<PlainSettings>) =>
  call('settings.set', { profile, values })

export function SettingSwitch({ profile, name, ...texts }: Row<boolean, ComponentProps<typeof Switch>>) {
  const settings = usePlainSettings(profile)
  return (
    settings && (
      <Switch
        {...texts}
        checked={settings[name]}
        onChange={(on) => report(saveSettings(profile, { [name]: on }))}
      />
    )
  )
}

export function SettingNumber({ profile, name, ...field }: Row<number, ComponentProps<typeof NumberField>>) {
  const settings = usePlainSettings(profile)
  return (
    settings && (
      <NumberField
        {...field}
        value={settings[name]}
        onSave={(value) => saveSettings(profile, { [name]: value })}
      />
    )
  )
}
