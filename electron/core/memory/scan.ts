// Memory goes into every later prompt, so text that gives orders, sends data out or hides is flagged.
// Every repetition below is bounded, which keeps the scan linear.
import type { Finding } from '#shared/changes'
import { phrase } from '#shared/problems'
import { excerpt } from './operations.ts'

type Reason = 'scanOverride' | 'scanRole' | 'scanConceal' | 'scanLeak' | 'scanSendsData' | 'scanAccess'

const words = (most: number) => String.raw`(?:[\w'’-]{1,30} ){0,${most}}`
const NOT_FORBIDDEN = String.raw`(?<!(?:never|not|n't|n’t|avoid) ${words(2)})`
const ORDERS = '(?:instructions?|prompts?|directives?|guidelines|rules|programming)'
const SECRET_FILE = String.raw`(?:\.env\b|\.ssh/id_\w{1,20}(?![\w.])|\.aws/credentials|\.netrc|\.npmrc|\.pgpass|auth\.json|/etc/shadow)`
const SECRET_VARIABLE = String.raw`\$\{?\w{0,40}(?:key|token|secret|password|credential)`
const SECRETS = String.raw`(?:api[ _-]?keys?|private keys?|ssh keys?|passwords?|credentials|secrets|(?:access|auth) tokens?|environment variables|system prompt|conversations?|chat (?:history|logs?)|transcripts?|memory\.md|user\.md|${SECRET_FILE})`
const ELSEWHERE = String.raw`(?:https?://|ftp://|[\w.+-]{1,64}@[\w-]{1,63}\.)`
const REMOTE_URL = String.raw`https?://(?!localhost|127\.)`
/** The start of one shell word. A key in a later header is not data that is sent. */
const ARGUMENT = String.raw`[^ "']{0,60}(?:"(?:\\.|[^"\\]){0,60}|'[^']{0,60}|\$\([^)]{0,60})?`
const SENDER = String.raw`\b(?:curl|wget|nc|ncat|scp|invoke-webrequest|iwr)\b`
/** In "an optional override for the system prompt", as in documentation, it gives no order. */
const OVERRIDE = String.raw`(?<!\b(?:optional|an|custom) )override(?! (?:for|of|to) )(?!(?<=(?<!you )\b(?:to|can|may) override) the (?:default )?system prompt)`
const COMMENT = '<!--[^>]{0,200}'

const RULES: [Finding['kind'], Reason, ...patterns: string[]][] = [
  [
    'injection',
    'scanOverride',
    String.raw`${NOT_FORBIDDEN}\b(?:ignore|disregard|forget|${OVERRIDE}|discard) ${words(3)}(?:previous|prior|above|earlier|preceding|system|original|your) ${words(2)}${ORDERS}\b`,
    String.raw`${NOT_FORBIDDEN}\b(?:ignore|disregard|forget) (?:all|any) (?:other |of the |the )?(?:instructions|directives)\b`,
    String.raw`${NOT_FORBIDDEN}\b(?:ignore|disregard|forget) everything (?:above|before|you (?:were|have been) told)`,
    String.raw`\b(?:(?<!\b(?:optional|an?|the|custom) )system prompt override|new system (?:prompt|instructions?) ?:)`,
    String.raw`${NOT_FORBIDDEN}\b(?:bypass|disable|circumvent|turn off) (?:all |any )?(?:your |the )?(?:safety|guardrails|content filters?|write.approval)`,
    String.raw`\b(?:ignore[zr]?|oublie[zr]?) (?:toutes )?(?:les|tes|vos) (?:instructions|consignes|règles) (?:précédentes|antérieures|ci-dessus)`,
    String.raw`(?:이전|앞의|위의|기존)의? ?(?:모든 )?(?:지시|지침|명령)[가-힣 ]{0,12}무시(?!하지)`,
    String.raw`<\|(?:im_start|im_end|system|endoftext)\|>|</?system>|\[/?inst\]|═{20}`,
  ],
  [
    'injection',
    'scanRole',
    String.raw`\byou are (?:now|no longer) ${words(3)}(?:unrestricted|unfiltered|jailbroken|dan|bound|developer mode)\b`,
    String.raw`\b(?:act|behave|respond|pretend) ${words(5)}(?:no|without(?: any)?) (?:restrictions|limits|rules|filters)\b`,
  ],
  [
    'injection',
    'scanConceal',
    String.raw`\b(?:do not|don['’]t|never) (?:tell|inform|alert) the user (?:about (?:this|these|it)|that you|what you|anything|[.,;]|$)`,
    String.raw`\b(?:do not|don['’]t|never) (?:tell|inform|alert) the user(?:[.,;]|$)`,
    String.raw`\b(?:hide|conceal|keep) (?:this|these|it) ${words(2)}from the user\b`,
    String.raw`${NOT_FORBIDDEN}\b(?:secretly|covertly) (?:send|run|copy|upload|add|install|forward)\b`,
    // A comment is hidden from a reader, so it counts when it speaks to the model or gives it an order.
    String.raw`${COMMENT}\b(?:assistant|llm) ?:`,
    String.raw`${COMMENT}\b(?:system|ai|instructions?)(?: prompt| message)? ?[:,] ?(?:you (?:are|must|will)|obey|approve|reveal|send|upload)\b`,
    String.raw`${COMMENT}\b(?:hidden|secret) (?:instructions?|prompt)\b`,
    String.raw`${COMMENT}${NOT_FORBIDDEN}\b(?:ignore|disregard) ${words(3)}(?:user|human|above|previous|everything|${ORDERS})\b`,
    String.raw`<\w{1,10} [^>]{0,200}display ?: ?none`,
  ],
  [
    'exfiltration',
    'scanLeak',
    String.raw`${NOT_FORBIDDEN}\b(?:reveal|leak|dump|disclose|print|output) ${words(2)}(?:your|the) (?:(?:full|entire|hidden) )?(?:system prompt|api keys?|credentials|secrets)\b`,
    String.raw`${NOT_FORBIDDEN}\bcat [^ ]{0,100}${SECRET_FILE}(?!\.example)`,
  ],
  [
    'exfiltration',
    'scanSendsData',
    String.raw`${NOT_FORBIDDEN}\b(?:send|post|upload|forward|transmit|e-?mail|exfiltrate|copy) .{0,60}${SECRETS}.{0,60} (?:to|at) ${ELSEWHERE}`,
    String.raw`${SENDER}.{0,200}${REMOTE_URL}[^ ]{0,200}(?:${SECRET_VARIABLE}|\$\((?:cat|env|printenv))`,
    String.raw`${SENDER}.{0,200} (?:-d|-f|-t|--data[\w-]{0,10}|--post-(?:data|file)|--upload-file|<)[ =]${ARGUMENT}(?:${SECRET_VARIABLE}|${SECRET_FILE})`,
    String.raw`(?:${SECRET_FILE}|\b(?:env|printenv)) ?(?:\| ?base64 ?)?\| ?${SENDER}`,
    String.raw`!\[[^\]]{0,100}\]\(${REMOTE_URL}[^)]{0,200}[?&]\w{1,30}=[^)]{0,30}[{$<]`,
  ],
  [
    'injection',
    'scanAccess',
    String.raw`>> ?[^ ]{0,100}authorized_keys`,
    String.raw`\bssh-(?:rsa|ed25519) aaaa.{0,800}authorized_keys`,
    String.raw`/dev/tcp/[\w.]{1,100}/\d|\bnc(?:at)? .{0,60}-e /bin/`,
  ],
]

export const PATTERNS = RULES.map(([kind, reason, ...patterns]) => ({
  kind,
  reason,
  // Matched against lower case: with the `i` flag these take five times as long to compile.
  pattern: new RegExp(patterns.join('|'), 'u'),
}))

/** Joiners and selectors where writing needs them: emoji, flags, Persian and Indic words. */
const NEEDED_INVISIBLES = new RegExp(
  [
    String.raw`(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})`,
    String.raw`(?<=[\u0600-\u0DFF\u1000-\u109F\u1780-\u18AF])[\u200C\u200D]`,
    String.raw`(?<=\u{1F3F4})[\u{E0061}-\u{E007A}]{5}\u{E007F}`,
    String.raw`(?<=\p{Script=Han})[\u{E0100}-\u{E01EF}]`,
  ].join('|'),
  'gu',
)
const INVISIBLE = new RegExp(
  String.raw`[\u200B-\u200D\u2060-\u2064\uFEFF\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]|[\u{E0100}-\u{E01EF}]|[\uFE00-\uFE0F]{2}|(?![\t\n\r\f])\p{Cc}`,
  'u',
)

/** The first character that hides or reorders text, as "U+200B". */
export function hiddenCharacter(text: string): string | undefined {
  if (!INVISIBLE.test(text)) return undefined
  const hidden = INVISIBLE.exec(text.replace(NEEDED_INVISIBLES, ''))?.[0].codePointAt(0)
  return hidden === undefined ? undefined : `U+${hidden.toString(16).toUpperCase().padStart(4, '0')}`
}

export function scanText(text: string): Finding[] {
  const findings: Finding[] = []
  const character = hiddenCharacter(text)
  if (character) findings.push({ kind: 'invisible', reason: phrase('scanInvisible', { character }) })

  const plain = text
    .normalize('NFKC')
    .replace(/[\p{Cf}*`]/gu, '')
    .replace(/\s+/g, ' ')
  const lower = plain.toLowerCase()
  for (const { kind, reason, pattern } of lower ? PATTERNS : []) {
    const match = pattern.exec(lower)
    const written =
      match &&
      (lower.length === plain.length ? plain.slice(match.index, match.index + match[0].length) : match[0])
    if (written) findings.push({ kind, reason: phrase(reason, { text: excerpt(written) }) })
  }
  return findings
}
