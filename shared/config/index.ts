export { CONFIG_CALLS, type PlainSettings } from './calls.ts'
export { CONFIG, configOf, settingForms, type Config } from './sections.ts'
