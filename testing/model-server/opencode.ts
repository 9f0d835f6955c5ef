// OpenCode's gateway, which asks the same of every protocol.
import type { Rule } from './rule.ts'

export const openCodeSession: Rule = {
  name: 'OpenCode session',
  source: 'https://github.com/webbrain-one/webbrain/issues/3031',
  errorBody: (message) => ({ type: 'error', error: { type: 'MissingSessionID', message } }),
  *breaches({ headers }) {
    const isOpenCode = [headers.host, headers['x-test-host']].some((host) => /^opencode\.ai(:|$)/.test(host))
    if (isOpenCode && !headers['x-opencode-session'])
      yield 'Request is missing x-opencode-session and cannot be routed efficiently.'
  },
}
