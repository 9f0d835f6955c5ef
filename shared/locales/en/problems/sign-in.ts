export const signInProblems = {
  signInUnknown: {
    message: 'There is no sign-in for “{{name}}”.',
    fix: 'Sign in with openrouter or chatgpt. Other providers take an API key.',
  },
  signInMissing: {
    message: 'This profile is not signed in with {{provider}}.',
    fix: 'Sign in under Settings, or run: talaria model login {{id}}',
  },
  signInExpired: {
    message: 'The sign-in with {{provider}} no longer works ({{detail}}).',
    fix: 'Sign out and in again under Settings, or run: talaria model login {{id}}',
  },
  signInFailed: {
    message: 'Signing in with {{provider}} failed ({{detail}}).',
    fix: 'Check your connection, and try again.',
  },
  signInDeclined: {
    message: 'The sign-in was declined at {{provider}}.',
    fix: 'Try again, and allow access there.',
  },
  signInStopped: {
    message: 'The sign-in was cancelled.',
    fix: '',
  },
  signInTimedOut: {
    message: 'The browser did not come back within {{minutes}} minutes.',
    fix: 'Sign in again.',
  },
  signInsDamaged: {
    message: '{{path}} is damaged, so no sign-in is used.',
    fix: 'Sign in again, which replaces it.',
  },
  planNotShared: {
    message: 'ChatGPT did not allow Talaria to use your plan.',
    fix: 'It takes a Plus or Pro plan. Sign in again and allow its use, or enter an OpenAI API key.',
  },
  planLimitReached: {
    message: 'Your ChatGPT plan’s allowance for apps is used up for now ({{detail}}).',
    fix: 'See chatgpt.com/settings/usage, or switch model.',
  },
} as const
