export const modelProblems = {
  noModel: {
    message: 'No model is set up.',
    fix: 'Choose one in Settings, get one that needs no key with “talaria model download”, or set model.provider and model.default with: talaria config set',
  },
  modelUnnamed: {
    message: 'No model of {{provider}} is chosen.',
    fix: 'Choose one in Settings, set model.default, or pass -m.',
  },
  providerUnsupported: {
    message:
      'Talaria cannot use the provider “{{provider}}”: it is neither built in nor described in config.yaml.',
    fix: 'Choose another in Settings, which leaves Hermes’s choice alone, or pass --provider.',
  },
  providerNeedsSignIn: {
    message: 'Talaria cannot use {{provider}}: it needs an OAuth sign-in, and Talaria works with API keys.',
    fix: 'Choose another in Settings, which leaves Hermes’s choice alone, or pass --provider.',
  },
  providerNeedsCloud: {
    message: 'Talaria cannot use {{provider}}: it needs cloud credentials, and Talaria works with API keys.',
    fix: 'Choose another in Settings, which leaves Hermes’s choice alone, or pass --provider.',
  },
  apiModeUnsupported: {
    message: 'Talaria does not speak the api_mode “{{mode}}”.',
    fix: 'Choose another model in Settings, or use chat_completions or anthropic_messages.',
  },
  urlMissing: {
    message: 'The server’s address is missing.',
    fix: 'Enter it in Settings, set model.base_url, or pass --base-url.',
  },
  urlInvalid: {
    message: '“{{url}}” is not a server’s address.',
    fix: 'Write it like http://127.0.0.1:11434/v1, without a user name, password or query.',
  },
  keyMissing: {
    message: 'There is no API key for {{provider}}.',
    fix: 'Enter it in Settings, or set {{name}} in the profile’s .env.',
  },
  keyMalformed: {
    message: 'The key in {{name}} holds characters that no key has.',
    fix: 'Copy it again from the provider.',
  },
  keyEmpty: {
    message: 'The key is empty.',
    fix: 'Paste it from the provider.',
  },
  keyNameUnknown: {
    message: 'No provider takes its key from {{name}}.',
    fix: 'Choose the provider again.',
  },
  keyInConfig: {
    message: 'The entry for {{provider}} in config.yaml names no variable for its key.',
    fix: 'Give it a key_env, or set its api_key there.',
  },
  keyForNewAddress: {
    message: 'The stored key is not sent to a new address such as {{url}}.',
    fix: 'Enter the key for that server.',
  },

  keyRejected: {
    message: '{{url}} rejected the API key in {{name}} (HTTP {{status}}: {{detail}}).',
    fix: 'Enter a valid key in Settings or in the profile’s .env, then retry.',
  },
  keyWanted: {
    message: '{{url}} wants an API key, and none is stored for that address (HTTP {{status}}: {{detail}}).',
    fix: 'Enter one in Settings, or set model.base_url and model.api_key. An address given with --base-url gets no stored key.',
  },
  outOfCredit: {
    message: 'The account at {{url}} is out of credit or quota (HTTP {{status}}: {{detail}}).',
    fix: 'Check the provider’s billing page or switch model, then retry.',
  },
  rateLimited: {
    message: '{{url}} is rate limiting requests (HTTP 429: {{detail}}).',
    fix: 'Wait a moment and retry, or switch model.',
  },
  rateLimitedFor: {
    message: '{{url}} is rate limiting requests (HTTP 429: {{detail}}).',
    fix: 'Wait {{seconds}} s and retry, or switch model.',
  },
  modelNotFound: {
    message: '{{url}} has no model “{{model}}”, or is not a model server’s address (HTTP 404: {{detail}}).',
    fix: 'Check the model’s name and the address in Settings.',
  },
  listingMissing: {
    message: '{{url}} has no list of models.',
    fix: 'Type the model’s name, or check the address.',
  },
  contextFull: {
    message: 'The conversation no longer fits the window of {{model}} ({{detail}}).',
    fix: 'Start a new session, unpin some skills, or switch to a model with a larger window.',
  },
  serverError: {
    message: '{{url}} had an error of its own (HTTP {{status}}: {{detail}}).',
    fix: 'Retry in a moment.',
  },
  requestRefused: {
    message: '{{url}} refused the request (HTTP {{status}}: {{detail}}).',
    fix: 'Check that {{model}} exists there and can call tools.',
  },
  redirected: {
    message: '{{url}} redirects elsewhere (HTTP {{status}}), which is not followed with a key.',
    fix: 'Enter the final address in Settings.',
  },
  notModelServer: {
    message: '{{url}} answered with a web page, so it is not a model server’s address.',
    fix: 'Check the address in Settings; it usually ends in /v1.',
  },
  unreachable: {
    message: 'The server at {{url}} cannot be reached ({{detail}}).',
    fix: 'Check that it is running, and that the address and your connection are right. Then retry.',
  },
  certificateUntrusted: {
    message: 'The certificate of {{url}} is not trusted ({{detail}}).',
    fix: 'Check the address. If your network has its own authority, add that to the system’s certificates.',
  },
  proxyFailed: {
    message: 'The proxy did not pass on the request to {{url}} ({{detail}}).',
    fix: 'Check the system’s proxy settings, or HTTPS_PROXY and NO_PROXY. A proxy’s password goes in HTTPS_PROXY.',
  },
  streamStalled: {
    message: '{{url}} sent nothing for {{seconds}} s, so the request was given up.',
    fix: 'Whatever had arrived is kept. Retry, or raise stale_timeout_seconds for a slow model.',
  },
  streamBroken: {
    message: 'The reply from {{url}} broke off ({{detail}}).',
    fix: 'Whatever had arrived is kept. Retry to go on.',
  },
  modelSilent: {
    message: '{{url}} did not answer within {{seconds}} seconds.',
    fix: 'Check the server, then retry.',
  },
  imageRefused: {
    message: '{{model}} refused an image, so it is asked without it (HTTP {{status}}: {{detail}}).',
    fix: 'Switch to a model that reads images, or attach a smaller one.',
  },
} as const
