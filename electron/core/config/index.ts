export { defineDatabase } from './database.ts'
export { CONFIG_DEFAULTS, countOf, intervalOf, switchOf } from './defaults.ts'
export { editConfig, editEnv, editInPlace, type ConfigEdit } from './edit.ts'
export { readEditedFile, type FileEdit } from './file-edit.ts'
export { parseConfig, readConfigFile } from './file.ts'
export { createHost, type Host, type Profile } from './host.ts'
export { getConfigValue, setConfigValue, unsetConfigValue } from './keys.ts'
export { locateHome } from './locate.ts'
export { withLocks } from './lock.ts'
export { effortOf, fallbackEntries } from './model-options.ts'
export {
  configPath,
  envPath,
  memoryPath,
  ownPath,
  SECRET_NAMES,
  skillsDir,
  soulPath,
  userHonchoPath,
  workspaceDir,
} from './paths.ts'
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
export { isReference, isSecretName, KEY_SHAPES, mayBeSecret, namesVariable } from './secret-signs.ts'
export { holdsKey, isKeyFile, knownKeys, redactSettings, redactText } from './secrets.ts'
export { asWritten, loadSettings, type Settings, type SettingsOptions } from './settings.ts'
export { readAccounts, signInsPath, type Account, type SignIns } from './sign-ins.ts'
export { keyMeant } from './spelling.ts'
export { realPath, storedPath } from './stored-path.ts'
export { surfaceOf, type Surface } from './surfaces.ts'
export { barOn, disabledToolsets, expandToolsets, isDisabled, otherBackend } from './toolsets.ts'
