import { create } from 'zustand'
import { call, firstFrame, on, showView, switchProfile, t, useApp } from '#renderer/lib'
import { report, toast } from '#renderer/ui'
import type { Download } from '#shared/models'

export const useDownloads = create<{ downloads: Download[] }>(() => ({ downloads: [] }))

const show = (downloads: Download[]) => useDownloads.setState({ downloads })
on('local.downloads', show)
// The window may have been closed to the tray and opened again meanwhile.
report(firstFrame.then(() => call('local.downloads', {})).then(show))

on('local.downloaded', ({ profile, file, inUse }) => {
  async function chat() {
    if (!inUse) await call('local.use', { profile, file })
    switchProfile(profile)
    showView('chat')
  }
  const { view, profile: shown = profile } = useApp.getState()
  const isThere = inUse && view === 'chat' && shown === profile
  const label = t(inUse ? 'local.openChat' : 'local.use')
  toast(t('local.ready', { file }), isThere ? undefined : { label, run: chat })
})
