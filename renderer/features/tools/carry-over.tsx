import { CircleCheck, CircleSlash } from 'lucide-react'
import { say, t, useRemote } from '#renderer/lib'
import { Heading, Unloaded } from '#renderer/ui'

import './tools.css'

export function CarryOverSettings({ profile }: { profile: string }) {
  const { value, problem } = useRemote('settings.carryOver', { profile })
  if (!value) return <Unloaded problem={problem} />
  const sections = value.sections.toSorted(
    (a, b) => Math.sign(b.unsupported.length) - Math.sign(a.unsupported.length),
  )
  return (
    <section className="stack">
      <Heading title={t('carryOver.title')} about={t('carryOver.about')} />
      {sections.length === 0 && <p className="muted">{t('carryOver.none')}</p>}
      <ul className="carried-list plain-list" aria-label={t('carryOver.title')}>
        {sections.map(({ name, honoured, unsupported, advice }) => {
          const keys = (all: string[]) => all.map((key) => key.replace(`${name}.`, '')).join(', ')
          return (
            <li key={name}>
              <div className="row">
                {unsupported.length > 0 ? <CircleSlash className="warn" /> : <CircleCheck className="good" />}
                <code>{name}</code>
              </div>
              {unsupported.length > 0 && (
                <p className="keys small">{t('carryOver.unsupported', { keys: keys(unsupported) })}</p>
              )}
              {honoured.length > 0 && (
                <p className="keys muted small">{t('carryOver.honoured', { keys: keys(honoured) })}</p>
              )}
              {advice && <p className="muted small">{say(advice)}</p>}
            </li>
          )
        })}
      </ul>
    </section>
  )
}
