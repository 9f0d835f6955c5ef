import type { Profile, Settings } from '#core/config'
import type { ChatOptions } from '#core/conversation'
import type { ModelOverrides } from '#core/models'

export interface ChatSetup {
  profile: Profile
  /** Whether a command that goes on with the chat must name the profile. */
  namesProfile: boolean
  settings: Settings
  resume?: string
  options: ChatOptions & { model: ModelOverrides; cwd: string }
}
