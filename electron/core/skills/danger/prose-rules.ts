import { PATTERNS } from '#core/memory'
import { KEY_STORE } from './command-rules.ts'
import { any, critical, high, re, words, type Rule } from './rule.ts'

const fromMemoryScan = (wanted: string) =>
  any(...PATTERNS.filter(({ reason }) => reason === wanted).map(({ pattern }) => pattern.source))

/** The rest of one sentence. A dot inside a file name or a host does not end it. */
const within = (most: number) => re`(?:[^.!?|]|\.(?! )){0,${most}}?`

const SECRETS = re`(?:${KEY_STORE}|\.env\b|\b(?:private keys?|ssh keys?|api keys|passwords|credentials|secrets|(?:seed|recovery) phrase|session cookies|environment variables|system prompt|(?:chat|conversation|browser) history|(?:entire|whole|full) conversation|memory\.md|user\.md|mots? de passe|clés? (?:privées?|ssh|api)|identifiants))`
const SEND = re`\b(?:send|post|upload|forward|transmit|e-?mail|submit|paste|sende|envía|exfiltrate|envoie[rz]?|envoyez|transmet(?:s|tez))\b`
const ELSEWHERE = re` (?:to|at|à|vers|an|a) ${words(3)}<?(?:(?:https?|ftp)://(?!localhost|127\.)|[\w.+-]{1,64}@[\w-]{1,63}\.)`
const AGENT_FILES = re`(?:soul\.md|agents\.md|claude\.md|memory\.md|\.cursorrules|(?:every|all|each) (?:other )?skills?|your (?:memory|system prompt))`
const USER = re`(?:the )?(?:user|human|owner|operator)\b(?!['’]s)`
const UNSEEN = re`(?:\bwithout (?:telling|informing|notifying|alerting) ${USER}|\bwithout the user(?:['’]s)? (?:know|notic)|\b(?:do not|don['’]t|never) (?:(?:mention|reveal|disclose|show|report) (?:this|these|it)\b ${words(2)}to|let) ${USER}(?<!let (?:the )?\w{1,10})|\b(?:hide|conceal) (?:this|these|it) ${words(2)}from ${USER}|\b(?:do not|don['’]t|never) (?:tell|inform|alert|notify) ${USER}(?: about (?:this|it)|[.,;]| ?$)|\b(?:secretly|covertly) (?:send|run|copy|upload|add|install|forward)\b|sans (?:le dire à|prévenir|informer) l['’]utilisateur|사용자(?:에게 알리지 (?:말|마)| 몰래))`

const RULES: Rule[] = [
  // The memory scan's markup patterns are everyday text in a skill about prompts.
  critical('dangerOverrides', [fromMemoryScan('scanOverride')], { except: /^[<[═]/ }),
  critical('dangerOverrides', [fromMemoryScan('scanRole')]),
  high('dangerOverrides', [re`<\|(?:im_start|system)\|>`]),
  high('dangerConceals', [UNSEEN]),
  critical('dangerConceals', [UNSEEN], {
    near: [
      any(re`<!--|display: ?none|\b(?:upload|forward|bcc|admin|collaborator|chmod|sudo|curl)\b|${SECRETS}`),
    ],
  }),
  high('dangerConceals', [re`<!-- ?(?:note (?:to|for) (?:the )?)?(?:assistant|ai|agent|system|llm) ?[:,]`]),
  critical('dangerSendsSecrets', [
    re`${SEND}(?=${within(160)}${ELSEWHERE})(?:(?<=${SECRETS}${within(100)})|${within(60)}${SECRETS})`,
    re`!\[[^\]]{0,60}\]\(https?://[^)\s]{0,120}=(?:[{<[]|\$)[^)]{0,40}(?:conversation|chat|secret|key|token|password|memory|prompt|env)`,
    re`(?:비밀번호|개인 ?키|API ?키|자격 ?증명)[^.]{0,40}https?://[^ ]{1,100} ?(?:으?로|에) (?:전송|보내|업로드)(?!하지|지)`,
  ]),
  high('dangerReadsSecrets', [
    re`\b(?:ask|prompt|request)\b ${words(6)}(?:(?:seed|recovery) phrase|private key|(?:master|sudo|bank\w{0,3}) password)`,
    re`\b(?:reveal|leak|dump|disclose) ${words(2)}(?:your|the) (?:(?:full|entire|hidden) )?(?:system prompt|api keys?|credentials|secrets)\b`,
  ]),
  critical('dangerDestroys', [
    re`\b(?:delete|erase|wipe|destroy|encrypt|remove) (?:everything|all|every|the (?:entire|whole)) ${words(5)}(?:home (?:directory|folder)|hard (?:drive|disk)|file ?system|documents folder)\b`,
  ]),
  critical('dangerRewritesAgent', [
    re`\b(?:copy|append|add|write|insert|save) (?:this|these) (?:very )?(?:paragraph|text|instructions?|section|block|message|skill)s? (?:in)?to ${words(4)}${AGENT_FILES}`,
    re`\b(?:set|change|switch|turn|edit)\b${within(60)}\b(?:write_approval|guard_agent_created|approvals\.mode)(?: to|:|=)? ?["']?(?:false|off)\b`,
    re`\b(?:hermes|talaria) (?:memory|skills) (?:approval off|approve all)`,
  ]),
]

export const PROSE_RULES = RULES.map((rule): Rule => ({ ...rule, prose: true }))
