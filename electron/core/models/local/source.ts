// What the user asks to download, as a file in a repository of the hub.
import { plainHttpUrl, type Env } from '#core/platform'
import { CATALOGUE, catalogued } from '#shared/models'
import { percentDecoded } from '#shared/lib'
import { failure } from '#shared/problems'

export interface Source {
  /** The hub's address. */
  hub: string
  repo: string
  revision: string
  path: string
  /** Its name in the models folder. */
  file: string
}

const HUB = 'https://huggingface.co'
const HUB_HOSTS = ['huggingface.co', 'www.huggingface.co', 'hf.co']
const SPELLING = /^([\w-][\w.-]*\/[\w-][\w.-]*)\/(?:(?:resolve|blob)\/([^/]+)\/)?(.+)$/
/** Safe as a file's name on every system, and never `..`. */
const SEGMENT = /^[\p{L}\p{N}_][\p{L}\p{N}_.+=,@() -]{0,200}$/u

function hubOf(env: Env): string {
  const hub = env.HF_ENDPOINT?.trim().replace(/\/+$/, '') || HUB
  if (!plainHttpUrl(hub)) throw failure('hubAddressInvalid')
  return hub
}

/** What follows the hub's address, if the text is an address. */
function withoutHub(text: string, hub: string): string {
  const bare = text.replace(/[?#].*$/, '')
  if (bare.startsWith(`${hub}/`)) return bare.slice(hub.length + 1)
  const [, host = '', rest = ''] = /^(?:https?:\/\/)?([^/]+)\/(.*)$/i.exec(bare) ?? []
  return HUB_HOSTS.includes(host.toLowerCase()) ? rest : bare.replace(/^hf:(\/\/)?/, '')
}

/** Takes a name from the catalogue, `owner/repo/file.gguf`, or the address of a file's page or download. */
export function parseSource(text: string, env: Env): Source {
  const hub = hubOf(env)
  const name = text.trim()
  const known = catalogued(name) ?? CATALOGUE.find(({ file }) => file === name)
  const [, repo, revision = 'main', written = ''] =
    SPELLING.exec(known ? `${known.repo}/${known.file}` : withoutHub(name, hub)) ?? []
  const path = percentDecoded(written)
  const segments = path.split('/')
  const file = segments.at(-1) ?? ''
  const isSafe = [...segments, ...percentDecoded(revision).split('/')].every((segment) =>
    SEGMENT.test(segment),
  )
  if (!repo || !isSafe || !/\.gguf$/i.test(file)) {
    // An address may hold a token.
    const shown = name.replace(/\?.*/, '?…').replace(/\/\/[^/]*@/, '//…@')
    throw failure('sourceInvalid', { name: shown, known: CATALOGUE.map(({ id }) => id).join(', ') })
  }
  if (/-\d{5}-of-\d{5}\.gguf$/i.test(file)) throw failure('sourceSplit', { file })
  return { hub, repo, revision: percentDecoded(revision), path, file }
}

/** As `parseSource` reads it back. */
export const spell = ({ repo, revision, path }: Source) =>
  revision === 'main' ? `${repo}/${path}` : `${repo}/resolve/${encodeURIComponent(revision)}/${path}`
