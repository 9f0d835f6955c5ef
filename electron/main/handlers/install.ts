import {
  describeSource,
  folderSource,
  installSkill,
  openSource,
  openUpdate,
  parseGitUrl,
  planInstall,
  readOrigin,
  type FetchedSkill,
  type OpenSource,
} from '#core/features/install'
import type { Offer } from '#shared/install'
import { failure, logged } from '#shared/problems'
import { t } from '../i18n.ts'
import type { HandlersFor } from '../router.ts'
import { pickPath } from './dialogs.ts'
import { findSkill } from './find-skill.ts'
import type { Services } from './services.ts'

export function handlers(services: Services): HandlersFor<'install'> {
  const { reads, changes, host, window } = services
  let current: { opening: Promise<OpenSource>; stop: AbortController } | undefined

  function close(): void {
    current?.stop.abort()
    // A failure to open it was already reported to the caller.
    current?.opening
      .then((source) => source[Symbol.asyncDispose]())
      .catch(logged('closing a source of skills'))
    current = undefined
  }

  async function open(start: (signal: AbortSignal) => Promise<OpenSource>): Promise<Offer> {
    close()
    const stop = new AbortController()
    current = { opening: start(stop.signal), stop }
    return (await current.opening).offer
  }

  async function chosen(index: number): Promise<FetchedSkill> {
    const source = await current?.opening
    const skill = source?.offer.skills[index]
    if (!source || !skill) throw failure('installClosed')
    return source.read(skill)
  }

  return {
    'install.openUrl': ({ url }) => {
      // The page names no path: a local source comes from the system's picker.
      if (/^\s*(?:file:|[/~.\\]|[a-z]:[/\\])/i.test(url)) throw failure('installUrlLocal')
      return open((signal) => openSource(host, parseGitUrl(url), { signal }))
    },
    'install.openFolder': async () => {
      const path = await pickPath(window, { title: t('install.pickTitle'), properties: ['openDirectory'] })
      return path ? open(async (signal) => openSource(host, await folderSource(path), { signal })) : null
    },
    'install.openUpdate': reads((profile, { key }) =>
      open(async (signal) => openUpdate(profile, await findSkill(services, profile, key), { signal })),
    ),
    'install.preview': reads(
      async (profile, { index, category }) =>
        (await planInstall(profile, await chosen(index), category)).preview,
    ),
    'install.apply': changes(['skills'], async (profile, { index, category, basis, force, overruled }) =>
      installSkill(profile, await chosen(index), { category, basis, force, overruled }),
    ),
    'install.close': close,
    'install.sourceOf': reads(async (profile, { key }) => {
      const origin = await readOrigin(profile, await findSkill(services, profile, key))
      return origin ? describeSource(origin.source) : null
    }),
  }
}
