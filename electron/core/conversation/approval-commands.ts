import { approveByName, listPending, pendingDetail, rejectByName, setApproval } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import type { Subsystem } from '#shared/changes'
import type { ApprovalVerb, CommandOutput } from '#shared/chat'
import { phrase, problem } from '#shared/problems'

/** The digest that `diff` last showed for each write. Approving by id fails if the effect has changed. */
export interface ShownDiffs {
  get(write: string): string | undefined | Promise<string | undefined>
  set(write: string, digest: string): unknown
}

type Handler = (
  profile: Profile,
  subsystem: Subsystem,
  argument: string,
  shown: ShownDiffs,
) => Promise<Partial<CommandOutput>>

const NOTHING = { lines: [phrase('commandNothingWaits')] }

export const APPROVAL_COMMANDS: Record<ApprovalVerb, Handler> = {
  async pending(profile, subsystem) {
    const items = await listPending(profile, subsystem)
    return items.length > 0 ? { items } : NOTHING
  },
  async diff(profile, subsystem, id, shown) {
    const detail = await pendingDetail(profile, subsystem, id)
    // An empty digest keeps a write that showed no effect from being approved once it has one.
    await shown.set(`${subsystem}/${id}`, detail.digest ?? '')
    return { detail }
  },
  async approve(profile, subsystem, name, shown) {
    const decisions = await approveByName(profile, subsystem, name, await shown.get(`${subsystem}/${name}`))
    if (decisions.length === 0) return NOTHING
    return {
      lines: decisions.flatMap(({ id, result }) => (result.ok ? [phrase('commandApproved', { id })] : [])),
      problems: decisions.flatMap(({ id, result }) =>
        result.ok ? [] : [problem('notApplied', { id, cause: result.problem })],
      ),
    }
  },
  async reject(profile, subsystem, name) {
    const rejections = await rejectByName(profile, subsystem, name)
    return rejections.length > 0
      ? { lines: rejections.map(({ pendingId: id }) => phrase('commandRejected', { id })) }
      : NOTHING
  },
  async approval(profile, subsystem, state) {
    if (state) await setApproval(profile, subsystem, state === 'on')
    const { approval } = await loadSettings(profile)
    return {
      lines: [phrase(approval[subsystem] ? 'commandApprovalOn' : 'commandApprovalOff', { subsystem })],
    }
  },
}
