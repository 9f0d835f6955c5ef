import { z } from 'zod'
import type { Saved } from '#shared/changes'
import { call, name, profile } from '#shared/lib/call.ts'
import type { InstallPreview, Offer } from './types.ts'

/** One of the open source's skills, by its place in the offer. */
const choice = { ...profile, index: z.int().nonnegative(), category: name }

/** One source is open at a time. Opening another closes it. */
export const INSTALL_CALLS = {
  'install.openUrl': call<Offer>()({ ...profile, url: name }),
  'install.openFolder': call<Offer | null>()(profile),
  'install.openUpdate': call<Offer>()({ ...profile, key: name }),
  'install.preview': call<InstallPreview>()(choice),
  'install.apply': call<Saved>()({ ...choice, basis: name, force: z.boolean(), overruled: name.optional() }),
  'install.close': call()({}),
  'install.sourceOf': call<string | null>()({ ...profile, key: name }),
}
