import type { Phrase } from '#shared/problems'
import { RULE_STATUSES, type RuleInForce, type RuleResult, type RuleStatus } from '#shared/rules'

const MOST_EVIDENCE = 4

type RuleName = Pick<RuleInForce, 'skillId' | 'name'>

/** The user's leave for one command or file, from the rules that were seen to hold it back. */
export interface Waiver {
  subject: string
  rules: RuleName[]
}

export type IsWaived = (rule: RuleName) => boolean
export const NONE_WAIVED: IsWaived = () => false

/** What has become of the rules in one turn. Its sub-agents add to it. */
export class TurnRules {
  /** The files that the turn has changed, as far as a rule may be about them. */
  readonly changed = new Set<string>()
  private readonly noted = new Map<string, RuleResult>()
  private adopted: RuleInForce[] = []
  private waiver?: Waiver

  constructor(waiver?: Waiver) {
    this.waiver = waiver
  }

  /** A sub-agent's rules about files and commands hold for the rest of the turn, which may publish its work. */
  adopt(rules: RuleInForce[]): void {
    this.adopted = this.withAdopted(rules.filter(({ kind }) => !kind.startsWith('answer_')))
  }

  withAdopted(rules: RuleInForce[]): RuleInForce[] {
    return [
      ...rules,
      ...this.adopted.filter(({ skillId }) => !rules.some((rule) => rule.skillId === skillId)),
    ]
  }

  /** Uses up the waiver, if it is for this command or file. */
  takeWaiver(subject: string): IsWaived {
    const rules = this.waiver?.subject === subject ? this.waiver.rules : []
    if (rules.length > 0) this.waiver = undefined
    return ({ skillId, name }) => rules.some((rule) => rule.skillId === skillId && rule.name === name)
  }

  /** The worst status stands, with the latest evidence. */
  note(
    { name, skill, skillId, at }: RuleInForce,
    status: RuleStatus,
    evidence: Phrase,
    { heldBack, file }: { heldBack?: string; file?: string } = {},
  ): void {
    const key = `${skillId} ${at}`
    const known = this.noted.get(key)
    const earlier = known?.evidence.filter(({ message }) => message !== evidence.message) ?? []
    this.noted.set(key, {
      name,
      skill,
      skillId,
      status: RULE_STATUSES.findLast((one) => one === status || one === known?.status) ?? status,
      evidence: [...earlier, evidence].slice(-MOST_EVIDENCE),
      heldBack,
      files: file ? [...new Set([...(known?.files ?? []), file])] : known?.files,
    })
  }

  /** For a rule that applied, and about which nothing else is to be said. */
  noteKept(rule: RuleInForce, evidence: Phrase): void {
    if (!this.noted.has(`${rule.skillId} ${rule.at}`)) this.note(rule, 'kept', evidence)
  }

  get results(): RuleResult[] {
    return [...this.noted.values()]
  }
}
