import { readAccounts, signInsPath, withLocks, type Account, type Profile, type SignIns } from '#core/config'
import { onProblem, writeAtomically } from '#core/platform'

/** For each request to a provider's sign-in service. */
export const SERVICE_WAIT_MS = 20_000

/** Under a lock, since a refresh token works once: a second process must see the first one's result. */
export function changeAccount(
  profile: Profile,
  provider: string,
  change: (account: Account) => Account | Promise<Account>,
): Promise<Account> {
  const path = signInsPath(profile)
  const host = { ...profile.host, lockTimeoutMs: profile.host.lockTimeoutMs + SERVICE_WAIT_MS }
  return withLocks({ ...profile, host }, [`${path}.lock`], async () => {
    // Signing in again is how a damaged file is mended.
    const accounts = await readAccounts(profile).catch(
      onProblem('signInsDamaged', (): SignIns['accounts'] => ({})),
    )
    const before = accounts[provider] ?? {}
    const account = await change(before)
    if (account !== before)
      await writeAtomically(path, `${JSON.stringify({ ...accounts, [provider]: account }, null, 2)}\n`, {
        mode: 0o600,
      })
    return account
  })
}

/** The registration stays, so that signing in again does not add another app to the user's account. */
export const signedOut = ({ clientId, hostId }: Account): Account => ({ clientId, hostId })
