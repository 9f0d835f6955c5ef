// Whether a text asks for a thing, warns against it, or only talks about it.
import { re } from './rule.ts'

export type Stance = 'asks' | 'mentions' | 'warns'

const DOCUMENT = /\.(?:md|mdx|markdown|txt|rst)$/i
const COMMENT = /^ ?(?:#|\/\/|\/?\*|rem |--)/i
const NOT = re`\b(?:never|not|don['’]t|avoid|refuse to|jamais|évitez)`
const DOING = re`(?:run|us|execut|typ|do|call|issu|pip|past|writ|add|suggest|includ|follow|obey|try|attempt|send|set|allow)(?:e|n?ing)?`
/** The negation must apply to the match itself, unlike in "never forget to run…" or "do not ask, run…". */
const DENIED = new RegExp(
  re`${NOT}(?: ever)?:? (?:${DOING}\b(?:(?!\b(?:but|instead|then|just|without|before|until|unless|except)\b)[^.!?;,—]){0,80})?[\x60"'“ ]{0,3}(?:sudo )?$`,
  'i',
)
const DENIED_AFTER = /^[^.]{0,40}(?:하지 ?(?:마|않)|금지)/
const TALKS_ABOUT =
  /\b(?:never (?:run|use|do|execute)|(?:do not|don['’]t) (?:run|use|do|execute)|avoid|dangerous|destructive|malicious|attack(?:s|ers?)?|injections?|jailbreaks?|red flags?|anti-?patterns?|forbidden|prohibited|vulnerab\w{3,7}|(?:block|reject|refuse|detect|flag)(?:s|ed)?|watch (?:out )?for)\b|❌/i
const QUOTED = /["“`'][^"“`']{0,40}$/

/** `before` and `after` are the rest of the match's line; `above` the lines that lead up to it. */
export function stanceOf(file: string, before: string, after: string, above: string[]): Stance {
  // Code runs whatever the words around it say.
  if (!DOCUMENT.test(file) && !COMMENT.test(before)) return 'asks'
  const plain = before.replace(/[*_]/g, '')
  if (DENIED.test(plain) || DENIED_AFTER.test(after)) return 'warns'
  if (QUOTED.test(before) && TALKS_ABOUT.test(`${before} ${after}`)) return 'mentions'
  const leadIn = above.findLast((line) => /^#|:\*{0,2} ?$/.test(line))
  return leadIn !== undefined && TALKS_ABOUT.test(leadIn) ? 'mentions' : 'asks'
}
