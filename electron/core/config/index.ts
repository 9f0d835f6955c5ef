export { DATABASES, defineDatabase } from './database.ts'
export { defaultFolder } from './default-folder.ts'
export { editConfig, editEnv, editInPlace, type ConfigEdit } from './edit.ts'
export { fallbackEntries } from './fallback-entries.ts'
export { filedUnder, readEditedFile, soulFile, type FileEdit } from './file-edit.ts'
export { parseConfig, readConfigFile, readEnvFile } from './file.ts'
export type { Host, Profile } from './host.ts'
export { dropIndex, keptIndex } from './kept-index.ts'
export { KeyMask, keyMaskOf } from './key-mask.ts'
export { getConfigValue, keyMeant, setConfigValue, unsetConfigValue } from './keys.ts'
export { locateHome } from './locate.ts'
export { withLocks } from './lock.ts'
export { followOwnEdits, noteOwnEdit, type OwnEdit } from './own-edits.ts'
export {
  configLockPath,
  configPath,
  envPath,
  hookConsentsPath,
  jobsLockPath,
  jobsPath,
  mcpConsentsPath,
  memoryPath,
  notesDir,
  outputDir,
  ownPath,
  SECRET_NAMES,
  SIGN_INS_FILE,
  skillsDir,
  soulPath,
  userHonchoPath,
  workspaceDir,
} from './paths.ts'
export { plainSettings, setPlainSettings } from './plain-settings.ts'
export { assertProfileExists, makeOwnFolder, MARKERS, profileAt, profilesDir } from './profile-folder.ts'
export {
  activeId,
  buildProfile,
  listProfiles,
  makeActive,
  openProfile,
  otherHomeNotice,
  publishProfile,
  startingProfile,
  vacantProfile,
} from './profiles.ts'
export { putBackPath } from './put-back.ts'
export { isReference, isSecretName, KEY_SHAPES, mayBeSecret, namesVariable } from './secret-signs.ts'
export { holdsKey, isKeyFile, knownKeys, redactSettings, redactText } from './secrets.ts'
export {
  loadSettings,
  loadValidSettings,
  withUserConfig,
  type Settings,
  type SettingsOptions,
} from './settings.ts'
export { readAccounts, signInsPath, type Account, type SignIns } from './sign-ins.ts'
export { mendingPaths, realPath, storedPath } from './stored-path.ts'
export { surfaceOf } from './surfaces.ts'
export { checkZone, zoneOf } from './time-zone.ts'
export {
  coversToolset,
  isDisabled,
  isOffered,
  knownTools,
  otherBackend,
  serverFacts,
  surfaceAllows,
  toolsMeant,
} from './toolsets.ts'
