import { LogIn } from 'lucide-react'
import { useState } from 'react'
import { call, refresh, say, t, useAction } from '#renderer/lib'
import { Button, Notice, ProblemNotice } from '#renderer/ui'
import type { ProviderStatus } from '#shared/models'

interface SignInsProps {
  profile: string
  providers: ProviderStatus[]
  onSignedIn(this: void, provider: ProviderStatus): void
}

/** The providers that need no pasted key: a button for each, or who is signed in. */
export function SignIns({ profile, providers, onSignedIn }: SignInsProps) {
  const action = useAction()
  const [waitingFor, setWaitingFor] = useState<string>()
  const [outcome, setOutcome] = useState<string>()
  const offered = providers.filter((provider) => provider.signIn)

  async function signIn(provider: ProviderStatus) {
    setOutcome(undefined)
    setWaitingFor(provider.name)
    const isDone = await call('model.signIn', { profile, provider: provider.id }).finally(() =>
      setWaitingFor(undefined),
    )
    if (!isDone) return
    await refresh(profile, ['config'])
    onSignedIn(provider)
  }
  const signOut = ({ id }: ProviderStatus) =>
    action.run(
      async () => setOutcome(say(await call('model.signOut', { profile, provider: id }))),
      `out of ${id}`,
    )

  if (waitingFor)
    return (
      <Notice
        actions={<Button onClick={() => void call('model.cancelSignIn', {})}>{t('common.cancel')}</Button>}
      >
        {t('signIn.waiting', { name: waitingFor })}
      </Notice>
    )
  const signedOut = offered.filter((provider) => !provider.signIn?.isSignedIn)
  return (
    <>
      {offered
        .filter((provider) => !signedOut.includes(provider))
        .map((provider) => {
          const names = { name: provider.name, account: provider.signIn?.account }
          return (
            <div key={provider.id} className="row">
              <span className="grow">
                {t(names.account ? 'signIn.signedInAs' : 'signIn.signedIn', names)}
              </span>
              <Button aria-label={t('signIn.outOf', names)} onClick={() => signOut(provider)}>
                {t('signIn.out')}
              </Button>
            </div>
          )
        })}
      {signedOut.length > 0 && (
        <div className="row wrap sign-ins">
          {signedOut.map((provider) => (
            <Button
              key={provider.id}
              icon={LogIn}
              onClick={() => action.run(() => signIn(provider), `in with ${provider.id}`)}
            >
              {t('signIn.with', { name: provider.name })}
            </Button>
          ))}
        </div>
      )}
      <ProblemNotice problem={action.problem} />
      {outcome && <Notice>{outcome}</Notice>}
    </>
  )
}
