import { say } from '#renderer/lib'
import { VisibleText } from '#renderer/ui'
import type { Holder } from '#shared/erase'

/** Holders by their kind. The paths matter only where the user has to go and look. */
export function HolderList({
  title,
  holders,
  withPaths,
}: {
  title: string
  holders: Holder[]
  withPaths?: boolean
}) {
  if (holders.length === 0) return null
  return (
    <section className="erase-holders" aria-label={title}>
      <h3>{title}</h3>
      <ul className="plain-list">
        {[...Map.groupBy(holders, ({ what }) => say(what))].map(([kind, group]) => (
          <li key={kind}>
            {kind}
            {[...new Set(group.flatMap(({ path, texts = [] }) => (withPaths ? path || [] : texts)))].map(
              (line) => (
                <p key={line} className={`erase-detail verbatim muted ${withPaths ? 'mono' : 'small'}`}>
                  <VisibleText text={line} />
                </p>
              ),
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}
