import { basename } from 'node:path'
import { shell } from 'electron'
import { editState, findEdit, setEditState } from '#core/agent'
import { readConfigFile, workspaceDir } from '#core/config'
import { commandLists, ensureFolder, setListed } from '#core/permissions'
import { configOf } from '#shared/config'
import { t } from '../i18n.ts'
import type { HandlersFor } from '../router.ts'
import { pickPath } from './dialogs.ts'
import { folderOf } from './find-skill.ts'
import type { Services } from './services.ts'

export function handlers(services: Services): HandlersFor<'workspace'> {
  const { reads, changes, questions, newChats, window } = services

  return {
    'workspace.question': ({ profile, sessionId }) => questions.waitingIn(profile, sessionId),
    'workspace.asking': () => questions.asking(),
    'workspace.answer': ({ profile, sessionId, id, permission }) =>
      questions.answer(profile, sessionId, id, permission),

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
      if (cwd) newChats.chooseFolder(profile.id, cwd === workspaceDir(profile) ? undefined : cwd)
    }),
    'workspace.openFolder': reads(async (profile, { sessionId }) => {
      const path = await folderOf(services, profile, sessionId)
      await ensureFolder(profile, path)
      shell.showItemInFolder(path)
    }),

    'workspace.editState': reads(async (profile, { sessionId, callId }) =>
      editState(profile, await findEdit(profile, sessionId, callId)),
    ),
    // The file may be a context file, which the session's drift follows.
    'workspace.setEditState': changes(['sessions'], async (profile, { sessionId, callId, state }) =>
      setEditState(profile, await findEdit(profile, sessionId, callId), state),
    ),

    'workspace.lists': reads(async (profile) =>
      commandLists(configOf((await readConfigFile(profile)).values)),
    ),
    'workspace.setListed': changes(['config'], (profile, { list, entry, listed }) =>
      setListed(profile, list, entry, listed),
    ),
  }
}
