import type { Settings } from '#core/config'
import { mcpPrefix, portablePart } from '#shared/mcp'

/** Hermes's tools that Talaria leaves to MCP servers. */
const OF_HERMES =
  /\b(browser_(navigate|snapshot|click|type|scroll|back|press|get_images|vision|console|cdp|dialog)|execute_code|send_message|text_to_speech|image_generate|video_(analyze|generate)|computer_use|x_search|mixture_of_agents|ha_(list_entities|get_state|list_services|call_service)|kanban_(show|list|create|complete|block|unblock|comment|link|heartbeat))\b/g
const OF_A_SERVER = /\bmcp__[\w-]+?__[\w-]+/g

/** The tools that a skill's text names, and that no session here has. */
export function lackingToolsIn(text: string, { config }: Settings): string[] {
  const prefixes = Object.keys(config.mcp_servers).map(mcpPrefix)
  const unserved = (text.match(OF_A_SERVER) ?? []).filter(
    (name) => !prefixes.some((prefix) => portablePart(name).startsWith(prefix)),
  )
  return [...new Set([...(text.match(OF_HERMES) ?? []), ...unserved])]
}
