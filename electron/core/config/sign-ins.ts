// Talaria's own store of sign-ins. Hermes's tokens are never used: renewing one would sign Hermes out.
import { join } from 'node:path'
import { readText } from '#core/platform'
import { isRecord, parseJson } from '#shared/lib'
import { failure } from '#shared/problems'
import { SIGN_INS_FILE } from './paths.ts'

export interface Account {
  /** The access token. Signing out removes it, and keeps the registration. */
  token?: string
  refreshToken?: string
  expiresAt?: number
  email?: string
  /** The id under which the provider registered this installation. */
  clientId?: string
  hostId?: string
  /** For an MCP server: the address that the tokens are for, the rights that it has asked for, and how to renew them. */
  url?: string
  scope?: string
  renewal?: unknown
}

export interface SignIns {
  /** The profile that they belong to. */
  owner: { id: string; dir: string }
  /** By the provider's id. */
  accounts: Record<string, Account | undefined>
}

export const signInsPath = ({ dir }: { dir: string }) => join(dir, SIGN_INS_FILE)

export async function readAccounts(owner: { dir: string }): Promise<SignIns['accounts']> {
  const path = signInsPath(owner)
  const text = (await readText(path))?.text ?? '{}'
  if (!isRecord(parseJson(text))) throw failure('signInsDamaged', { path })
  return JSON.parse(text)
}
