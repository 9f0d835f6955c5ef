import { create } from 'zustand'
import { useApp } from './navigation.ts'

/** Each section, in the side list's order, with its page. */
export const SETTINGS_SECTIONS = {
  general: 'general',
  local: 'general',
  keys: 'general',
  soul: 'general',
  learning: 'general',
  commands: 'general',
  window: 'general',
  tools: 'tools',
  surfaces: 'surfaces',
  recall: 'recall',
  storage: 'storage',
  hermes: 'hermes',
} as const
export type SettingsSection = keyof typeof SETTINGS_SECTIONS
export const SECTION_NAMES = Object.keys(SETTINGS_SECTIONS).filter(
  (name): name is SettingsSection => name in SETTINGS_SECTIONS,
)

/** It is a new object at each visit, so that the same section can be scrolled to twice. */
export const useSettings = create<{ shown: { section: SettingsSection } }>(() => ({
  shown: { section: 'general' },
}))

export function showSettings(section: SettingsSection, profile = useApp.getState().profile): void {
  useSettings.setState({ shown: { section } })
  useApp.setState({ view: 'settings', profile })
}
