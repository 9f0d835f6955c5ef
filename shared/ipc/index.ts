// All that the window and the main process can say to each other. Things are named by id, never by path.
import type { z } from 'zod'
import { APP_CALLS, type AppEvents, type FirstScreen } from '#shared/app'
import { CHANGES_CALLS, type Inbox } from '#shared/changes'
import { CHAT_CALLS, type ChatEvents } from '#shared/chat'
import { CHECKS_CALLS } from '#shared/checks'
import { CONFIG_CALLS } from '#shared/config'
import { CURATOR_CALLS } from '#shared/curator'
import { EXTERNAL_MEMORY_CALLS } from '#shared/external-memory'
import { API_CALLS, GATEWAY_CALLS, TELEGRAM_CALLS } from '#shared/gateway'
import { INSTALL_CALLS } from '#shared/install'
import { MCP_CALLS } from '#shared/mcp'
import { MEMORY_CALLS } from '#shared/memory-editor'
import { LOCAL_CALLS, MODEL_CALLS, type LocalEvents } from '#shared/models'
import { WORKSPACE_CALLS, type WorkspaceEvents } from '#shared/permissions'
import type { Result } from '#shared/problems'
import type { HomeArea } from '#shared/profiles'
import { RULE_CALLS } from '#shared/rules'
import { SCHEDULES_CALLS } from '#shared/schedules'
import { SEARCH_CALLS } from '#shared/search'
import { EDITOR_CALLS, SKILL_CALLS } from '#shared/skills'

export const CALLS = {
  ...APP_CALLS,
  ...CONFIG_CALLS,
  ...CHAT_CALLS,
  ...MODEL_CALLS,
  ...SEARCH_CALLS,
  ...SKILL_CALLS,
  ...WORKSPACE_CALLS,
  ...LOCAL_CALLS,
  ...EXTERNAL_MEMORY_CALLS,
  ...TELEGRAM_CALLS,
  ...API_CALLS,
  ...SCHEDULES_CALLS,
  ...GATEWAY_CALLS,
  ...CURATOR_CALLS,
  ...EDITOR_CALLS,
  ...CHECKS_CALLS,
  ...RULE_CALLS,
  ...INSTALL_CALLS,
  ...MEMORY_CALLS,
  ...CHANGES_CALLS,
  ...MCP_CALLS,
}

export interface Events extends AppEvents, ChatEvents, LocalEvents, WorkspaceEvents {
  'home.changed': { profile: string; areas: HomeArea[] }
  'inbox.changed': Inbox
}

export type CallName = keyof typeof CALLS
export const isCallName = (called: unknown): called is CallName =>
  typeof called === 'string' && Object.hasOwn(CALLS, called)
export type Input<Name extends CallName> = z.infer<(typeof CALLS)[Name]['input']>
export type Value<Name extends CallName> = NonNullable<(typeof CALLS)[Name]['answer']>[0]

/** What the preload script hands to the page. */
export interface Bridge {
  /** Asked for before the page's own script has loaded. */
  firstScreen: Promise<Result<FirstScreen>>
  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Result<Value<Name>>>
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void
}
