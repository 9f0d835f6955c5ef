export const mcpProblems = {
  mcpUnknown: {
    message: 'There is no MCP server named {{name}}.',
    fix: 'See them under Settings → Tools, or with talaria mcp list.',
  },
  mcpIncomplete: {
    message: 'The MCP server {{name}} has neither a command nor a web address.',
    fix: 'Give it a command, or a url that starts with http:// or https://.',
  },
  mcpVariableUnset: {
    message: 'The MCP server {{name}} needs {{variable}}, which is not set.',
    fix: 'Set it in .env.',
  },
  mcpUnreachable: {
    message: 'The MCP server {{name}} is not available ({{cause}}).',
    fix: 'The rest works without it, and it is tried again when it is next needed.',
  },
  mcpCallBroke: {
    message: 'The MCP server {{name}} failed during the call ({{cause}}).',
    fix: 'The call may or may not have taken effect. The next one starts the server again.',
  },
  mcpSessionLost: {
    message: 'The MCP server {{name}} refused the request.',
    fix: 'Try again, or test it under Settings → Tools.',
  },
  mcpTimedOut: {
    message: 'The MCP server {{name}} did not answer in {{seconds}} s.',
    fix: 'The call may still take effect. Its timeout in config.yaml can be raised.',
  },
  mcpToolGone: {
    message: 'The server no longer offers {{name}}, or it is filtered out.',
    fix: 'It has: {{tools}}',
  },
  mcpNeedsConsent: {
    message: 'The MCP server {{name}} was not started, because it needs the user’s consent.',
    fix: 'Look at it and allow it under Settings → Tools, or with: talaria mcp allow {{name}}',
  },
  mcpDestructive: {
    message: 'Not called: {{name}} is marked as destructive, and nobody can be asked.',
    fix: 'The user can allow it always from a chat, or set approvals.{{key}} to approve.',
  },
  mcpNeedsSignIn: {
    message: 'The MCP server {{name}} wants a sign-in.',
    fix: 'Sign in under Settings → Tools, or with: talaria mcp login {{name}}',
  },
  mcpNeedsMoreRights: {
    message: 'The MCP server {{name}} wants more rights for this ({{scope}}).',
    fix: 'Sign in again under Settings → Tools, or with: talaria mcp login {{name}}',
  },
  mcpHasNoSignIn: {
    message: '{{name}} is a program on this computer, and has no sign-in.',
    fix: 'Give it its key under env.',
  },
  mcpNameInvalid: {
    message: '“{{name}}” cannot name a server.',
    fix: 'Give it a name of up to 40 letters, digits, dots, hyphens and underscores.',
  },
  mcpNameTaken: {
    message: 'There is already a server named like {{name}}.',
    fix: 'Choose another name, or remove that one first.',
  },
  mcpPasteUnreadable: {
    message: 'This is not JSON ({{cause}}).',
    fix: 'Paste the whole block from the server’s instructions.',
  },
  mcpNotOneCommand: {
    message: 'This is not one command.',
    fix: 'Give a program with its arguments, an address, or JSON, in which env can set variables.',
  },
  toolCallMisformed: {
    message: 'tool_call takes the name of an MCP tool, and its arguments as a JSON object.',
    fix: 'Find the name with tool_search. Call any other tool directly.',
  },
}
