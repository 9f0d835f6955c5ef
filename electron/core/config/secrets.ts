// Finds keys: by the name of their file or setting, by their shape, and by being one that the home uses.
import { basename, join } from 'node:path'
import { isAlias, isPair, isScalar, visit } from 'yaml'
import { parseDotenv, parseYaml, readBytes, YamlError, type Env } from '#core/platform'
import { decodeText } from '#shared/lib'
import type { Profile } from './host.ts'
import { SECRET_NAMES } from './paths.ts'
import { hasKeyShape, isReference, KEY_SHAPES } from './secret-signs.ts'

const MARK = 'REDACTED'
/** A shorter value, such as "ollama", is too likely to be an ordinary word to redact everywhere. */
const SHORTEST_KEY = 8

const KEY_FILES = [
  /^(.*\.env|\.env[.-](?!example$|sample$|template$).*|\.envrc|auth\.json.*)$/,
  /^\.(ssh|aws|gnupg|kube|docker|netrc|npmrc|pypirc|pgpass|git-credentials)$/,
  /^(id_(rsa|dsa|ecdsa|ed25519)|.*\.(p12|pfx|keystore)|mcp-tokens|credentials)$/,
  /(^|[._-])(oauth|token|credentials|creds|secrets?|cookies)\.(json|ya?ml|txt)$/,
]
const SECRET_NAME =
  /(token|secret|password|passwd|passphrase|authorization|credentials?|cookie|(api|access|secret|private|auth)[_-]?keys?)$/i
/** These names also fit a hot key or a sort key, so the value's length decides. */
const MAYBE_SECRET_NAME = /(^|[_-])(key|pass|pat|auth|dsn)$/i
const MAY_HOLD_KEY =
  /(token|secret|pass\w*|auth\w*|credentials?|cookie|keys?|pat|dsn)["']?\s*:(?![ \t]*(""|''|null|\d{1,7}|true|false)\s)/i

/** Each pattern's first group is kept, and the rest of the match is the key. */
const INTRODUCED = [
  /(:\/\/[^\s:/@]{0,100}:)(?![$<{])[^\s/@]{1,200}(?=@)/g,
  /((?:(?:key|token|secret|password|passwd)\\?["']?(?:[ \t]{0,4}[:=,][ \t]{0,4}| )\\?["']?|bearer |basic ))(?=[\w+/=.~-]{0,200}\d)(?=[\w+/~-]{16})[\w+/=.~-]+(?![\w+/=.~(-])/gi,
]
/** For settings in a comment, in a backup, or in a file that does not parse. */
const SETTING =
  /((?:api[_-]?key|token|secret|password|passwd|authorization)["']?[ \t]{0,8}[:=][ \t]{0,8}["']?)(?![\s"'$#|>{[])[^\r\n"',}]+/gi

export const isKeyFile = (name: string) => KEY_FILES.some((pattern) => pattern.test(name.toLowerCase()))

function isSecret(name: string, value: string): boolean {
  if (isReference(value)) return false
  return SECRET_NAME.test(name) || (MAYBE_SECRET_NAME.test(name) && value.length >= 12)
}

/** The secret values of a YAML or JSON text and their places, or undefined if it does not parse. */
function secretSettings(text: string): { value: string; start: number; end: number }[] | undefined {
  try {
    const { document } = parseYaml(text)
    const found = new Map<number, { value: string; start: number; end: number }>()
    visit(document, (role, node, path) => {
      const key = path.findLast(isPair)?.key
      const scalar = isAlias(node) ? node.resolve(document) : node
      if (role === 'key' || !isScalar(key) || !isScalar(scalar) || !scalar.range) return
      const name = String(key.value)
      const { value, range } = scalar
      const counts = typeof value === 'string' || (typeof value === 'number' && /pass/i.test(name))
      if (!counts || !isSecret(name, String(value))) return
      const [start] = range
      found.set(start, {
        value: String(value).trim(),
        start,
        end: start + text.slice(start, range[1]).trimEnd().length,
      })
    })
    return [...found.values()].toSorted((a, b) => a.start - b.start)
  } catch (error) {
    if (error instanceof YamlError) return undefined
    throw error
  }
}

export const keysAmong = (variables: Env) =>
  Object.entries(variables).flatMap(([name, value = '']) =>
    value.length >= SHORTEST_KEY && isSecret(name.replace(/_\d+$/, ''), value) ? value : [],
  )

/** The keys in some profiles' folders. `onUnreadable` may throw, or give null to go on. */
export async function keysOfFolders(
  dirs: string[],
  onUnreadable?: (error: unknown) => null,
): Promise<string[]> {
  const files = [...new Set(dirs)].flatMap((dir) =>
    [...SECRET_NAMES, 'config.yaml'].map((name) => join(dir, name)),
  )
  const found = files.map(async (path) => {
    const bytes = await readBytes(path).catch(onUnreadable)
    if (!bytes) return []
    const text = decodeText(bytes)?.text ?? Buffer.from(bytes).toString('latin1')
    if (basename(path) === '.env') return keysAmong(parseDotenv(text).values)
    // Parsing is the cost, and most files of settings have no key.
    return MAY_HOLD_KEY.test(text) ? (secretSettings(text) ?? []).map(({ value }) => value) : []
  })
  return (await Promise.all(found)).flat().filter(({ length }) => length >= SHORTEST_KEY)
}

/** The keys of a profile and of its home, longest first. */
export const knownKeys = async ({ dir, host }: Profile) =>
  [...new Set(await keysOfFolders([dir, host.root]))].toSorted((a, b) => b.length - a.length)

export function holdsKey(text: string, known: string[]): boolean {
  return known.some((key) => text.includes(key)) || hasKeyShape(text)
}

export function redactText(text: string, known: string[]): string {
  const plain = [...known, ...KEY_SHAPES].reduce<string>((rest, key) => rest.replaceAll(key, MARK), text)
  return INTRODUCED.reduce((rest, pattern) => rest.replace(pattern, `$1${MARK}`), plain)
}

/** A secret setting becomes empty, so that it reads as not set. */
export function redactSettings(text: string, known: string[]): string {
  const mask = (part: string) => part.replace(SETTING, `$1${MARK}`)
  const secrets = secretSettings(text)
  const blanked = secrets
    ?.reduceRight((rest, { start, end }) => `${rest.slice(0, start)}""${rest.slice(end)}`, text)
    .replace(/(?<=^|\s)#.*/gm, mask)
  return redactText(blanked ?? mask(text), known)
}
