// Our messages as the provider libraries take them. Stored messages are converted here and nowhere else.
import type { LanguageModelV4FunctionTool, LanguageModelV4Message } from '@ai-sdk/provider'
import type { ModelMessage, ToolDefinition } from '#shared/chat.ts'
import { assertNever } from '#shared/values.ts'

export function wireTools(tools: ToolDefinition[]): LanguageModelV4FunctionTool[] {
  return tools.map(({ name, description, parameters }) => ({
    type: 'function',
    name,
    description,
    inputSchema: parameters,
  }))
}

export function wireMessages(system: string, messages: readonly ModelMessage[]): LanguageModelV4Message[] {
  return [{ role: 'system', content: system }, ...messages.flatMap(wireMessage)]
}

function wireMessage(message: ModelMessage): LanguageModelV4Message[] {
  switch (message.role) {
    case 'user': {
      const context = message.context ? `<context>\n${message.context}\n</context>\n\n` : ''
      return [{ role: 'user', content: [{ type: 'text', text: context + message.text }] }]
    }
    case 'assistant': {
      const content = [
        ...(message.text.trim() ? [{ type: 'text', text: message.text } as const] : []),
        ...message.calls.map(
          ({ id, name, input }) => ({ type: 'tool-call', toolCallId: id, toolName: name, input }) as const,
        ),
      ]
      // A reply that failed before its first word is kept for the user, but providers refuse an empty one.
      return content.length > 0 ? [{ role: 'assistant', content }] : []
    }
    case 'tool': {
      const output = { type: message.isError ? 'error-text' : 'text', value: message.output } as const
      return [
        {
          role: 'tool',
          content: [{ type: 'tool-result', toolCallId: message.callId, toolName: message.name, output }],
        },
      ]
    }
    default:
      return assertNever(message)
  }
}
