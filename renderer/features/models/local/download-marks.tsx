import { CircleAlert, Download } from 'lucide-react'
import { showSettings, t } from '#renderer/lib'
import { percentOf } from '#shared/models'
import { useDownloads } from './store.ts'

/** For the status bar: how each download is doing, from any view. */
export function DownloadMarks({ profile }: { profile: string }) {
  return useDownloads().downloads.map((download) => (
    <button
      key={download.file}
      type="button"
      className="row figures"
      title={download.file}
      onClick={() => showSettings('local', profile)}
    >
      {download.problem ? <CircleAlert className="bad" /> : <Download />}
      {download.problem
        ? t('local.mark.failed')
        : t(download.phase === 'verifying' ? 'local.mark.verifying' : 'local.mark.downloading', {
            percent: percentOf(download),
          })}
    </button>
  ))
}
