// Which protocol a path belongs to, and which of its rules a request breaks.
import { anthropic } from './anthropic.ts'
import { bedrock } from './bedrock.ts'
import { gemini } from './gemini.ts'
import { openai } from './openai.ts'
import { openCodeSession } from './opencode.ts'
import { responses } from './responses.ts'

export const PROTOCOLS = { openai, anthropic, gemini, responses, bedrock }

export function routeOf(pathname) {
  for (const [protocol, { route }] of Object.entries(PROTOCOLS)) {
    const match = route.exec(pathname)
    if (match) return { protocol, model: decodeURIComponent(match.groups?.model ?? '') }
  }
  return undefined
}

export function firstBreach(request, server) {
  for (const rule of [openCodeSession, ...PROTOCOLS[request.protocol].rules]) {
    try {
      const [message] = rule.breaches(request, server)
      if (message) return { ...rule, message }
    } catch (error) {
      return {
        name: 'malformed',
        message: `The body could not be checked for "${rule.name}": ${String(error)}`,
      }
    }
  }
  return undefined
}
