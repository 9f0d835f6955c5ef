import { z } from 'zod'
import type { Saved } from '../changes.ts'
import type { InstallPreview, Offer } from '../install.ts'
import { call, name, profile } from './call.ts'

/** One of the open source's skills, by its place in the offer. */
const choice = { ...profile, index: z.int().nonnegative(), category: name }

/** One source is open at a time. Opening another closes it. */
export const INSTALL_CALLS = {
  'install.openUrl': call<Offer>()({ ...profile, url: name }),
  'install.openFolder': call<Offer | null>()(profile),
  'install.openUpdate': call<Offer>()({ ...profile, key: name }),
  'install.preview': call<InstallPreview>()(choice),
  'install.apply': call<Saved>()({ ...choice, basis: name, force: z.boolean() }),
  'install.close': call()({}),
  'install.sourceOf': call<string | null>()({ ...profile, key: name }),
}
