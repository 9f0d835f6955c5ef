import { approve, approveRevised, listRejections, pendingDetail, reject, takeBack } from '#core/changes'
import { listProfiles, openProfile, type Profile } from '#core/config'
import { SUBSYSTEMS } from '#shared/changes'
import { attempt } from '#shared/problems'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ host, monitor, reads, changes }: Services): HandlersFor<'inbox'> {
  /** One after another, in the order given. */
  function inTurn<Item extends { profile: string }, Value>(
    items: Item[],
    decide: (profile: Profile, item: Item) => Promise<Value>,
  ) {
    return monitor.deciding(async () => {
      const values: Value[] = []
      try {
        for (const item of items) values.push(await decide(await openProfile(host, item.profile), item))
        return values
      } finally {
        for (const { profile } of items) monitor.touch(profile, 'memory', 'skills', 'pending')
      }
    })
  }

  return {
    async 'inbox.list'() {
      await monitor.flush()
      return monitor.inbox()
    },
    'inbox.detail': reads((profile, { subsystem, id }) => pendingDetail(profile, subsystem, id)),
    'inbox.approve': ({ items }) =>
      inTurn(items, (profile, { subsystem, id, digest }) =>
        attempt(async () => {
          const saved = await approve(profile, subsystem, id, digest)
          monitor.drop({ profile: profile.id, subsystem, id })
          return saved
        }),
      ),
    'inbox.approveRevised': changes(
      ['memory', 'skills', 'pending'],
      (profile, { subsystem, id, ...revision }) => approveRevised(profile, subsystem, id, revision),
    ),
    async 'inbox.reject'({ items }) {
      const batches = [...Map.groupBy(items, ({ profile }) => profile)].flatMap(([profile, own]) =>
        SUBSYSTEMS.map((subsystem) => ({
          profile,
          subsystem,
          ids: own.filter((item) => item.subsystem === subsystem).map(({ id }) => id),
        })),
      )
      const wanted = batches.filter(({ ids }) => ids.length > 0)
      const rejected = await inTurn(wanted, async (profile, { subsystem, ids }) => {
        const rejections = await reject(profile, subsystem, ids)
        for (const { pendingId: id } of rejections) monitor.drop({ profile: profile.id, subsystem, id })
        return rejections
      })
      return rejected.flat()
    },
    async 'inbox.rejections'() {
      const lists = await Promise.all((await listProfiles(host)).map(listRejections))
      return lists.flat().toSorted((a, b) => b.at - a.at)
    },
    async 'inbox.takeBack'({ items }) {
      const batches = [...Map.groupBy(items, ({ profile }) => profile)].map(([profile, own]) => ({
        profile,
        ids: own.map(({ id }) => id),
      }))
      await inTurn(batches, (profile, { ids }) => takeBack(profile, ...ids))
      await monitor.flush()
    },
  }
}
