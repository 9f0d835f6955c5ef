// Hides the home's keys in what a tool returns, so that they reach neither a provider nor a stored session.
import { sha256 } from '#core/platform'
import { PROVIDERS } from '#shared/models'
import { failure, logged } from '#shared/problems'
import { SEARCH_SERVICES } from '#shared/tools'
import type { Profile } from './host.ts'
import { listProfiles } from './profiles.ts'
import { keysAmong, keysOfFolders } from './secrets.ts'

const MASK = /\[masked key [\da-f]{4}\]/g
const maskOf = (key: string) => `[masked key ${sha256(key).slice(0, 4)}]`

/** A password such as "postgres" is an ordinary word wherever it is not given as one. */
const patternOf = (key: string) =>
  /^[a-z]{1,12}$/.test(key)
    ? new RegExp(
        `(?<=(?:[Pp]ass|PASS|[Ss]ecret|SECRET|[Tt]oken|TOKEN|[Kk]ey|KEY)\\w{0,9}["']?\\s?[:=]\\s?["']?)${key}\\b|(?<=:)${key}(?=@)`,
        'g',
      )
    : key

export class KeyMask {
  /** Longest first, since one may hold another. */
  private readonly keys: string[]

  constructor(keys: string[]) {
    this.keys = [...new Set(keys)].toSorted((a, b) => b.length - a.length)
  }

  hide(text: string): string {
    return this.keys.reduce((rest, key) => rest.replaceAll(patternOf(key), maskOf(key)), text)
  }

  /** In every text of a JSON value. */
  hideIn<Value>(value: Value): Value {
    if (this.keys.length === 0) return value
    return JSON.parse(
      JSON.stringify(value, (_, item: unknown) => (typeof item === 'string' ? this.hide(item) : item)),
    )
  }

  holdsMask(text: string): boolean {
    return this.keys.some((key) => text.includes(maskOf(key)))
  }

  /** For the user's revert of a stored edit. It throws for the mask of a key that the home no longer holds. */
  restoreAll(text: string): string {
    return text.replace(MASK, (mask) => {
      const key = this.keys.find((one) => maskOf(one) === mask)
      if (key === undefined) throw failure('maskWritten')
      return key
    })
  }

  /** For an edit of a masked file. A key goes back only into the file that it came from. */
  restore(edited: string, original: string): string {
    return edited.replace(MASK, (mask) => {
      const key = this.keys.find((one) => maskOf(one) === mask)
      if (key !== undefined && original.includes(key)) return key
      if (key !== undefined && !original.includes(mask)) throw failure('maskWritten')
      return mask
    })
  }
}

export async function keyMaskOf(profile: Profile): Promise<KeyMask> {
  const profiles = [profile, ...(await listProfiles(profile.host))]
  const dirs = profiles.map(({ dir }) => dir)
  const { env } = profile.host
  const fromShell = Object.fromEntries(
    [
      ...PROVIDERS.flatMap(({ keyNames }) => keyNames),
      ...SEARCH_SERVICES.flatMap(({ variables }) => variables),
    ].map((name) => [name, env[name]]),
  )
  return new KeyMask([
    ...(await keysOfFolders(dirs, logged('reading the keys to mask', null))),
    ...keysAmong(fromShell),
  ])
}
