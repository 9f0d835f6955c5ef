import { basename } from 'node:path'
import { shell } from 'electron'
import { editState, findEdit, setEditState } from '#core/agent'
import { defaultFolder, loadSettings, loadValidSettings, readConfigFile } from '#core/config'
import { withdrawOverruling } from '#core/features/skill-library'
import { matchingFiles, namedFile, withText } from '#core/features/workspace-files'
import {
  agreedHooks,
  commandLists,
  ensureFolder,
  freeFolderAround,
  protectionOf,
  protectionStatus,
  setFree,
  setHookAgreed,
  setListed,
  unsetFree,
} from '#core/permissions'
import { configOf } from '#shared/config'
import { logged } from '#shared/problems'
import { t } from '../i18n.ts'
import type { HandlersFor } from '../router.ts'
import { pickPath } from './dialogs.ts'
import { folderOf } from './find-skill.ts'
import type { Services } from './services.ts'

export function handlers(services: Services): HandlersFor<'workspace'> {
  const { reads, changes, questions, chats, newChats, window } = services

  return {
    'workspace.question': ({ profile, sessionId }) => questions.waitingIn(profile, sessionId),
    'workspace.asking': () => questions.asking(),
    'workspace.answer': ({ profile, sessionId, id, answer }) =>
      questions.answer(profile, sessionId, id, answer),

    'workspace.folder': reads(async (profile, { sessionId }) => {
      const path = await folderOf(services, profile, sessionId)
      return { path, name: basename(path) || path }
    }),
    // Touches `config`, because a new chat's prefix includes the folder's context files.
    'workspace.pickFolder': changes(['config'], async (profile) => {
      const cwd = await pickPath(window, {
        title: t('workspace.pickTitle'),
        defaultPath: newChats.of(profile.id).cwd ?? profile.host.userHome,
        properties: ['openDirectory', 'createDirectory'],
      })

      // The profile's own folder is not remembered by its path, which a rename changes.
      if (cwd)
        newChats.chooseFolder(
          profile.id,
          cwd === defaultFolder(profile, await loadSettings(profile)) ? undefined : cwd,
        )
    }),
    'workspace.openFolder': reads(async (profile, { sessionId }) => {
      const path = await folderOf(services, profile, sessionId)
      await ensureFolder(profile, path)
      shell.showItemInFolder(path)
    }),

    'workspace.files': reads(async (profile, { sessionId, typed }) =>
      matchingFiles(await folderOf(services, profile, sessionId), typed),
    ),
    'workspace.file': reads(async (profile, { sessionId, path, act }) => {
      const file = await namedFile(profile, await folderOf(services, profile, sessionId), path)
      if (file && act === 'reveal') shell.showItemInFolder(file.path)
      return file && act === 'show' ? withText(profile, file) : file
    }),

    'workspace.editState': reads(async (profile, { sessionId, callId }) =>
      editState(profile, await findEdit(profile, sessionId, callId)),
    ),
    // The file may be a context file, which the session's drift follows.
    'workspace.setEditState': changes(['sessions'], async (profile, { sessionId, callId, state }) =>
      setEditState(profile, await findEdit(profile, sessionId, callId), state),
    ),

    'workspace.protection': reads(async (profile, { sessionId }) => {
      const [settings, cwd] = [await loadSettings(profile), await folderOf(services, profile, sessionId)]
      const status = await protectionStatus(profile, settings)
      return {
        ...status,
        freeFolder: await freeFolderAround(profile, settings, cwd, status.kind !== 'watched'),
      }
    }),
    'workspace.setFree': changes(['config'], async (profile, { sessionId, free }) => {
      const [settings, cwd] = [await loadValidSettings(profile), await folderOf(services, profile, sessionId)]
      if (free) await setFree(profile, cwd, (await protectionOf(profile, settings)) !== 'watched')
      else await unsetFree(profile, settings, cwd)
    }),

    'workspace.lists': reads(async (profile) => {
      const config = configOf((await readConfigFile(profile)).values)
      return {
        ...commandLists(config),
        hooks: await agreedHooks(profile).catch(logged('reading the consents to hooks', [])),
        overruled: Object.keys(config.talaria.overruled),
        sessions: chats.grantsIn(profile.id).flatMap((grants) => [...grants.values()]),
      }
    }),
    'workspace.setListed': changes(['config'], async (profile, { list, entry, listed }) => {
      if (list === 'hooks') await setHookAgreed(profile, entry, listed)
      else if (list === 'overruled') await withdrawOverruling(profile, entry)
      else if (list !== 'sessions') await setListed(profile, list, [entry], listed)
      else
        for (const grants of chats.grantsIn(profile.id))
          for (const [key, subject] of grants) if (subject === entry) grants.delete(key)
    }),
  }
}
