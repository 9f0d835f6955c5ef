import { create } from 'zustand'
import { useApp } from './navigation.ts'

export const SETTINGS_PAGES = ['general', 'tools', 'surfaces', 'recall', 'hermes'] as const
type SettingsPage = (typeof SETTINGS_PAGES)[number]

export const useSettings = create<{ page: SettingsPage }>(() => ({ page: 'general' }))

export function showSettings(page: SettingsPage, profile = useApp.getState().profile): void {
  useSettings.setState({ page })
  useApp.setState({ view: 'settings', profile })
}
