import { useRef, useState } from 'react'
import { call, preventingDefault, t, useAction } from '#renderer/lib'
import { Button, ConfirmDialog, ProblemNotice, report, Time } from '#renderer/ui'
import type { AllowedPerson, Stranger } from '#shared/gateway'

function Person({ id, name }: { id: string; name?: string }) {
  return (
    <>
      <span className="mono">{id}</span>
      <bdi className="grow clip muted">{name}</bdi>
    </>
  )
}

export function AllowList({ profile, people }: { profile: string; people: AllowedPerson[] }) {
  const [typed, setTyped] = useState('')
  const field = useRef<HTMLInputElement>(null)
  const action = useAction()
  const add = () =>
    call('telegram.setAllowed', { profile, id: typed, allowed: true }).then(() => setTyped(''))
  function remove(id: string) {
    action.run(() => call('telegram.setAllowed', { profile, id, allowed: false }), `remove ${id}`)
    field.current?.focus()
  }
  return (
    <div className="stack telegram-group">
      <div>
        <h3>{t('telegram.allowList')}</h3>
        <p className="muted small">{t(people.length > 0 ? 'telegram.allowListHint' : 'telegram.nobody')}</p>
      </div>
      {people.length > 0 && (
        <ul className="plain-list" aria-label={t('telegram.allowList')}>
          {people.map(({ id, name, source }) => (
            <li key={id} className="row">
              <Person id={id} name={name} />
              {source === 'list' ? (
                <Button tone="quiet" label={t('telegram.removeOne', { id })} onClick={() => remove(id)}>
                  {t('providerKeys.remove')}
                </Button>
              ) : (
                <span className="muted small">{t(`telegram.sources.${source}`)}</span>
              )}
            </li>
          ))}
        </ul>
      )}
      <form className="row" onSubmit={preventingDefault(() => action.run(add, `add ${typed}`))}>
        <input
          ref={field}
          className="input grow"
          aria-label={t('telegram.userId')}
          placeholder={t('telegram.userId')}
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" busy={action.busy} disabled={!typed.trim()}>
          {t('telegram.add')}
        </Button>
      </form>
      <ProblemNotice problem={action.problem} />
    </div>
  )
}

export function Strangers({ profile, strangers }: { profile: string; strangers: Stranger[] }) {
  // Asked in a dialog, since anyone can move this list under the pointer by writing to the bot.
  const [chosen, setChosen] = useState<Stranger>()
  return (
    <>
      {strangers.length > 0 && (
        <div className="stack telegram-group">
          <div>
            <h3>{t('telegram.strangers')}</h3>
            <p className="muted small">{t('telegram.strangersHint')}</p>
          </div>
          <ul className="plain-list" aria-label={t('telegram.strangers')}>
            {strangers.map(({ id, name, at }) => (
              <li key={id} className="row">
                <Person id={id} name={name} />
                <span className="muted small">
                  <Time at={at} />
                </span>
                <Button
                  tone="quiet"
                  label={t('telegram.dismissOne', { id })}
                  onClick={() => report(call('telegram.dismiss', { profile, id }))}
                >
                  {t('telegram.dismiss')}
                </Button>
                <Button label={t('telegram.allowOne', { id })} onClick={() => setChosen({ id, name, at })}>
                  {t('telegram.allow')}
                </Button>
              </li>
            ))}
          </ul>
        </div>
      )}
      {chosen && <AllowStranger profile={profile} stranger={chosen} onClose={() => setChosen(undefined)} />}
    </>
  )
}

function AllowStranger(props: { profile: string; stranger: Stranger; onClose(this: void): void }) {
  const { profile, stranger, onClose } = props
  const { id } = stranger

  return (
    <ConfirmDialog
      title={t('telegram.allowOne', { id })}
      verb={t('telegram.allow')}
      onConfirm={() => call('telegram.setAllowed', { profile, id, allowed: true }).then(onClose)}
      onClose={onClose}
    >
      <p className="row">
        <Person {...stranger} />
      </p>
      <p>{t('telegram.allowText')}</p>
    </ConfirmDialog>
  )
}
