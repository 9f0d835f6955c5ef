export { KeySettings } from './key-settings.tsx'
export { DownloadMarks } from './local/download-marks.tsx'
export { LocalSettings } from './local/local-settings.tsx'
export { ModelSection } from './model-section.tsx'
