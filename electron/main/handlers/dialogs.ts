// The system's file dialogs. Each resolves to undefined if it is cancelled, or if no window is open.
import { join } from 'node:path'
import { app, dialog, type OpenDialogOptions, type SaveDialogOptions } from 'electron'
import { MainWindow } from '../window.ts'

export async function pickPath({ frame }: MainWindow, options: OpenDialogOptions) {
  return frame && (await dialog.showOpenDialog(frame, options)).filePaths[0]
}

export async function pickSavePath({ frame }: MainWindow, name: string, options: SaveDialogOptions) {
  if (!frame) return undefined
  const { canceled, filePath } = await dialog.showSaveDialog(frame, {
    ...options,
    defaultPath: join(app.getPath('downloads'), name),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  return canceled ? undefined : filePath
}
