// Parses an install source, refusing anything that git could take for an option or a remote helper.
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Host } from '#core/config'
import { exists, expandPath } from '#core/platform'
import { percentDecoded } from '#shared/lib'
import { failure } from '#shared/problems'

export interface GitSource {
  kind: 'git'
  url: string
  /** Empty for the default branch. */
  ref: string
  path: string
  /** In a web page's address a ref may have slashes, so only the server can say where `path` starts. */
  refMayContinue?: boolean
}

export type Source = GitSource | { kind: 'folder'; path: string }

const WITH_SCHEME = /^([a-z][a-z\d+.-]*):\/\//i
const SCP_STYLE = /^(?:\w[\w.-]*@[a-z\d][\w.-]*|[a-z\d][\w-]*\.[\w.-]+):(?![:-])./i
const WEB_PAGE =
  /^(https:\/\/[^/]+\/(?:[^/]+\/[^/]+|.+?(?=\/-\/)))(?:\/-)?\/(?:tree|blob)\/([^/]+)(?:\/(.*))?$/
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/

/** A folder or a URL, as typed on the command line. */
export async function parseSource(host: Host, text: string, cwd: string): Promise<Source> {
  const given = text.trim()
  const path = resolve(cwd, expandPath(given, {}, host.userHome, host.platform))
  const looksRemote = WITH_SCHEME.test(given) || SCP_STYLE.test(given) || /^\w+::|^-|^$/.test(given)
  if (looksRemote && !(given && (await exists(path)))) return parseGitUrl(given)
  return folderSource(path)
}

export async function folderSource(path: string): Promise<Source> {
  const isBare = (await exists(join(path, 'HEAD'))) && (await exists(join(path, 'objects')))
  if (isBare) return { kind: 'git', url: pathToFileURL(path).href, ref: '', path: '' }
  return { kind: 'folder', path: path.replace(/[/\\]SKILL\.md$/, '') }
}

/** `URL`, `URL#ref`, `URL#ref:path`, `URL.git/path`, or the address of a folder's page on GitHub or GitLab. */
export function parseGitUrl(text: string): GitSource {
  const given = text.trim()
  const [, address = '', fragment = ''] = /^([^#]*)#?(.*)$/s.exec(given) ?? []
  checkAddress(address)

  const page = WEB_PAGE.exec(address.replace(/\?.*/, ''))
  if (page) {
    const [, url = '', ref = '', path = ''] = page
    return { ...checked(url, percentDecoded(ref), percentDecoded(path)), refMayContinue: true }
  }
  const [, url = address, inner = ''] =
    /^((?:\w+:\/\/[^/]+\/|[^/:]+:(?!\/\/)).*?\.git)\/(.*)$/.exec(address) ?? []
  const [, ref = '', path = ''] = /^([^:]*):?(.*)$/s.exec(fragment) ?? []
  return checked(url.replace(/\/$/, ''), ref, `${inner}/${path}`)
}

function checkAddress(address: string): void {
  const scheme = WITH_SCHEME.exec(address)?.[1]?.toLowerCase()
  const url = scheme ? URL.parse(address) : null
  // Credentials in a URL would be shown, and kept in history.
  if (url?.password || (url?.username && scheme !== 'ssh')) throw failure('installUrlSecret')

  const isPlain = scheme === 'http' || scheme === 'git'
  if (url && isPlain && !LOOPBACK.test(url.hostname)) throw failure('installUrlPlain', { url: address })
  const isKnown = url
    ? (isPlain || ['https', 'ssh', 'file'].includes(scheme ?? '')) &&
      !/^(?:-|%2d)/i.test(url.username) &&
      !/^(?:-|%2d)/i.test(url.host)
    : !scheme && SCP_STYLE.test(address)
  if (!isKnown || address.length > 2000 || /\p{Cc}/u.test(address))
    throw failure('installUrl', { url: address.replace(/\/\/[^/]*@/, '//') })
}

function checked(url: string, ref: string, path: string): GitSource {
  if (/^[-+]|\.\.|[\s\p{Cc}~^:?*[\\]/u.test(ref)) throw failure('installRef', { ref })
  const parts = path.split(/[/\\]/).filter((part) => part && part !== '.')
  if (parts.includes('..') || /\p{Cc}/u.test(path))
    throw failure('installPathMissing', { folder: parts.join('/'), source: url })
  if (parts.at(-1) === 'SKILL.md') parts.pop()
  return { kind: 'git', url, ref, path: parts.join('/') }
}

/** The source of one skill among those that a source holds. */
export function narrowed(source: Source, path: string): Source {
  if (source.kind === 'folder') return { ...source, path: join(source.path, path) }
  return { ...source, path: [source.path, path].filter(Boolean).join('/') }
}

/** Formats a source so that `parseSource` reads it back. */
export function describeSource(source: Source): string {
  if (source.kind === 'folder') return source.path
  const { url, ref, path } = source
  return url + (ref || path ? `#${ref}` : '') + (path ? `:${path}` : '')
}
