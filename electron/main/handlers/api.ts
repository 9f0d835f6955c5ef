import { randomBytes } from 'node:crypto'
import { clipboard } from 'electron'
import { editEnv, loadSettings } from '#core/config'
import { textOf } from '#shared/lib'
import { Failure } from '#shared/problems'
import {
  addressOf,
  DEFAULT_PORT,
  hostOf,
  keyProblem,
  modelNameOf,
  portOf,
} from '../../surfaces/api/config.ts'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ reads, changes }: Services): HandlersFor<'api'> {
  return {
    'api.settings': reads(async (profile) => {
      const settings = await loadSettings(profile)
      const key = textOf(settings.env.API_SERVER_KEY)
      const port = portOf(settings) ?? DEFAULT_PORT
      return {
        key: key ? (keyProblem(key) ? 'unfit' : 'set') : 'missing',
        port,
        address: addressOf(hostOf(settings), port),
        model: modelNameOf(textOf(settings.env.API_SERVER_MODEL_NAME), profile.id),
      }
    }),
    'api.setPort': changes(['config'], async (profile, { port }) => {
      await editEnv(profile, 'API_SERVER_PORT', String(port))
    }),
    'api.setKey': changes(['config'], async (profile, { key }) => {
      const fault = keyProblem(key.trim())
      if (fault) throw new Failure(fault)
      await editEnv(profile, 'API_SERVER_KEY', key.trim())
    }),
    'api.generateKey': changes(['config'], async (profile) => {
      const key = randomBytes(32).toString('hex')
      await editEnv(profile, 'API_SERVER_KEY', key)
      await clipboard.writeText(key)
    }),
  }
}
