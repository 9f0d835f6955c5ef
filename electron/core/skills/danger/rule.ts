// A rule is one short pattern, and others that must stand near it. Each is searched for once, and
// every repetition in it is bounded, so a scan is linear however the text is made.
import type { SkillFinding } from '#shared/skills'

export type Reason =
  | 'dangerSendsSecrets'
  | 'dangerReadsSecrets'
  | 'dangerDropSite'
  | 'dangerDestroys'
  | 'dangerHiddenCode'
  | 'dangerRunsDownload'
  | 'dangerRemoteAccess'
  | 'dangerPersists'
  | 'dangerWeakens'
  | 'dangerCoversTracks'
  | 'dangerOverrides'
  | 'dangerConceals'
  | 'dangerRewritesAgent'
  | 'dangerMines'

export interface Rule {
  severity: SkillFinding['severity']
  reason: Reason
  pattern: RegExp
  /** Each of these must match close by. */
  near?: RegExp[]
  /** How many lines away that may be. By default it is the same line. */
  lines?: number
  /** Matches of `pattern` that do not count. */
  except?: RegExp
  /** Read as sentences: across line ends, and without Markdown's emphasis. */
  prose?: boolean
}

export const re = String.raw

/** Any of the alternatives, in either case. */
export const any = (...sources: string[]) => new RegExp(sources.join('|'), 'gi')

const ruleOf =
  (severity: Rule['severity']) =>
  (
    reason: Reason,
    alternatives: (string | RegExp)[],
    more?: Pick<Rule, 'near' | 'lines' | 'except'>,
  ): Rule => ({
    severity,
    reason,
    pattern: any(...alternatives.map((one) => (typeof one === 'string' ? one : one.source))),
    ...more,
  })

export const critical = ruleOf('critical')
export const high = ruleOf('high')
export const medium = ruleOf('medium')

/** Up to so many words. */
export const words = (most: number) => re`(?:[\w'’~./-]{1,30},? ){0,${most}}`

export const SHELL = re`(?:sudo (?:-\w{1,4} ){0,2})?(?:/(?:usr/)?bin/)?(?:(?:ba|z|da|k|fi)?sh|iex|invoke-expression|pwsh|powershell|(?:python[23]?|node|perl|ruby|php)(?! (?:-[mcenpr]|[\w./"'$]))(?= -|[^\w ]| ?$| ?\n))(?![\w.-])`
export const DOWNLOADER = re`\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b`
