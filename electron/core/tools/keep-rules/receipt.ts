import type { Phrase } from '#shared/problems'
import { RULE_STATUSES, type RuleInForce, type RuleResult, type RuleStatus } from '#shared/rules'

const MOST_EVIDENCE = 4

/** What has become of the rules in one turn. Its sub-agents add to it. */
export class TurnRules {
  /** The files that the turn has changed, as far as a rule may be about them. */
  readonly changed = new Set<string>()
  private readonly noted = new Map<string, RuleResult>()

  /** The worst status stands, with the latest evidence. */
  note(
    { name, skill, skillId, at }: RuleInForce,
    status: RuleStatus,
    evidence: Phrase,
    heldBack?: string,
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

/** The key among a session's grants that lets one call through. */
export const waiverOf = (subject: string) => JSON.stringify(['rule', subject])
