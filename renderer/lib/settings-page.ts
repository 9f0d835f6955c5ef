import { create } from 'zustand'
import { useApp } from './navigation.ts'

/** In the side list's order. */
export const SETTINGS_SECTIONS = [
  'model',
  'local',
  'keys',
  'soul',
  'learning',
  'commands',
  'tools',
  'surfaces',
  'recall',
  'window',
  'storage',
  'hermes',
] as const
export type SettingsSection = (typeof SETTINGS_SECTIONS)[number]

export const useSettings = create<{ section: SettingsSection }>(() => ({ section: 'model' }))

export function showSettings(section: SettingsSection, profile = useApp.getState().profile): void {
  useSettings.setState({ section })
  useApp.setState({ view: 'settings', profile })
}
