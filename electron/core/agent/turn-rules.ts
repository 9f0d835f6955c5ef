// Holds a turn's answer and files to the rules, and leaves the receipt.
import { keyMaskOf, type Settings } from '#core/config'
import { judgeText, keepResults, ruleProblemsIn, rulesIn } from '#core/rules'
import type { HeldSession } from '#core/sessions'
import {
  type Judged,
  leftBroken,
  judgeFiles,
  beginUnderRules,
  catchUpWithCommands,
  TurnRules,
  type Ruled,
} from '#core/tools'
import { eventNote, type Message, type TurnEvent } from '#shared/chat'
import { phrase, problem, problemOf, type Problem } from '#shared/problems'
import { describeRule, type RuleInForce, type RuleResult } from '#shared/rules'
import type { Input } from './record-input.ts'
import type { TurnEnd } from './loop.ts'
import type { AgentOptions } from './run-agent.ts'

const MOST_RETRIES = 2

export class RuleKeeper {
  readonly turn: TurnRules
  private readonly held: HeldSession
  private readonly context: Ruled
  private readonly isAttended: boolean
  private readonly isSecondTry: boolean
  private retries = 0
  private isJudged = false
  private unshown = ''
  private known?: { last?: Message; rules: RuleInForce[] }

  constructor(
    held: HeldSession,
    settings: Settings,
    { cwd, runtime, ask, text, replaces }: AgentOptions & Input,
  ) {
    const { profile, session, signal } = (this.held = held)
    const cause = { sessionId: session.id, callId: '' }
    this.context = {
      profile,
      session,
      settings,
      signal,
      cause,
      runtime,
      rules: this,
      workspace: { cwd: cwd ?? session.cwd },
    }
    this.isAttended = ask !== undefined
    this.isSecondTry = text === undefined || replaces !== undefined
    this.turn = new TurnRules(runtime.waiver)
    runtime.waiver = undefined
  }

  /** They change only with a new message, and each chunk of a reply asks. */
  readonly inForce = (): RuleInForce[] => {
    const { session, history } = this.held
    const last = history.at(-1)
    if (!this.known || this.known.last !== last) this.known = { last, rules: rulesIn(session, history) }
    return this.turn.withAdopted(this.known.rules)
  }

  /** A pipe or a messenger cannot take an answer back, so there its text waits until it has been judged. */
  readonly emit = (event: TurnEvent): void => {
    if (
      event.type === 'text' &&
      !this.isAttended &&
      this.inForce().some(({ kind }) => kind.startsWith('answer_'))
    ) {
      this.unshown += event.text
      return
    }
    if (event.type === 'tool-start') this.show()
    this.held.emit(event)
  }

  /** Resolves to why the turn must not run. A bad rules file is only a warning where someone sees it. */
  async begin(): Promise<Problem | undefined> {
    if (this.inForce().length > 0) await beginUnderRules(this.context)
    return this.isAttended ? undefined : ruleProblemsIn(this.held.session, this.held.history)[0]
  }

  /** Resolves to a note for the model if the answer goes back to it. */
  async review(answer: string): Promise<Message | undefined> {
    const judged = await this.judge(answer)
    const breaches = judged.filter(({ isKept }) => !isKept)
    if (breaches.length === 0 || breaches.some(({ isFinal }) => isFinal) || this.retries++ >= MOST_RETRIES) {
      this.conclude(judged)
      return undefined
    }
    for (const { rule, evidence } of breaches) this.turn.note(rule, 'enforced', evidence)
    this.unshown = ''
    const about = phrase('ruleSentBack', {
      names: [...new Set(breaches.map(({ rule }) => rule.name))].join(', '),
    })
    const lines = breaches.map(
      ({ rule, evidence }) => `- ${rule.name}: ${describeRule(rule).message} ${evidence.message}`,
    )
    const text = [
      'Your answer was not accepted, because these rules are broken:',
      ...lines,
      'Mend that, then give your whole answer again.',
    ]
    return { ...eventNote(about, text.join('\n')), isPassing: true, sendsBack: true }
  }

  /** A turn that ends with a broken rule has failed. */
  async end(
    end: TurnEnd,
    reply?: { id: number; model: string },
    answer?: string,
  ): Promise<TurnEnd & { rules: RuleResult[] }> {
    const { profile, session } = this.held
    this.show()
    if (!this.isJudged) this.conclude(await this.judge(answer))
    const { results } = this.turn
    if (results.length === 0) return { ...end, rules: [] }
    const rules = (await keyMaskOf(profile)).hideIn(results)
    if (reply)
      await keepResults(profile, session.id, reply.model, { turn: reply.id, results: rules }).catch(
        (error: unknown) => this.held.emit({ type: 'warning', problem: problemOf(error) }),
      )
    const names = rules
      .filter(({ status }) => status === 'broken')
      .map(({ name }) => name)
      .join(', ')
    return names && end.status === 'done'
      ? { status: 'failed', problem: problem('rulesBroken', { names }), rules }
      : { ...end, rules }
  }

  private show(): void {
    if (this.unshown) this.held.emit({ type: 'text', text: this.unshown })
    this.unshown = ''
  }

  private conclude(judged: Judged[]): void {
    this.isJudged = true
    for (const { rule, isKept, evidence, file } of judged)
      this.turn.note(rule, isKept ? 'kept' : 'broken', evidence, isKept ? {} : { file })
  }

  private async judge(answer?: string): Promise<Judged[]> {
    const [{ profile, history }, rules] = [this.held, this.inForce()]
    if (rules.length === 0) return []
    await catchUpWithCommands(this.context)
    const judged = await judgeFiles(
      this.context,
      history,
      this.isSecondTry ? await leftBroken(this.context) : [],
    )
    for (const rule of rules)
      if (rule.kind.startsWith('answer_') && answer !== undefined)
        judged.push({ rule, ...(await judgeText(profile, rule, answer, phrase('ruleTheAnswer'))) })
    return judged.toSorted((a, b) => rules.indexOf(a.rule) - rules.indexOf(b.rule))
  }
}
