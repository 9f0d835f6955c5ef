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
  providerNeedsSignIn: {
    message: 'Talaria cannot use Hermes’s sign-in to {{provider}}.',
    fix: 'Choose another provider in Settings, or sign in there with ChatGPT or OpenRouter. Hermes’s choice is left alone.',
  },
  apiModeUnsupported: {
    message: 'Talaria does not speak the api_mode “{{mode}}”.',
    fix: 'Choose another model in Settings, or use chat_completions, codex_responses or anthropic_messages.',
  },
  accessDenied: {
    message: '{{url}} does not allow this request (HTTP {{status}}: {{detail}}).',
    fix: 'Check that {{model}} is open to your account and your region, or switch model.',
  },
  cloudCredentials: {
    message: 'There are no working credentials for {{provider}} ({{detail}}).',
    fix: 'Sign in with the cloud’s own command line, or put its credentials or an API key in the profile’s .env.',
  },
  cloudAddressForeign: {
    message: 'The credentials for {{provider}} are not sent to {{url}}.',
    fix: 'Use the provider’s own address, or set model.base_url in config.yaml.',
  },
  imagesNotRead: {
    message: '{{model}} does not read images, so it is asked without them.',
    fix: 'Switch to a model that does.',
  },
  callUnreadable: {
    message: 'The model wrote a tool call as text that cannot be read, so nothing was done.',
    fix: 'Retry, or switch to a model that calls tools well.',
  },
  toolsRefused: {
    message: 'The server takes no tools for {{model}} ({{detail}}), so they are described to it in words.',
    fix: 'A model that is trained on tools will do better.',
  },
  effortRefused: {
    message: '{{model}} refused the reasoning effort “{{effort}}” ({{detail}}), so it is asked without one.',
    fix: 'Choose another in the model picker, or under agent.reasoning_overrides.',
  },
  effortUnknown: {
    message: '{{key}} in {{path}} is {{value}}, which is no reasoning effort, so it is not used.',
    fix: 'Write none, minimal, low, medium, high, xhigh, max or ultra.',
  },
  fallbackIncomplete: {
    message: '{{key}} in {{path}} lacks a provider or a model, so it is skipped.',
    fix: 'Give it both.',
  },
  fallbackAnswered: {
    message: 'The fallback {{model}} answered in place of {{first}}: {{cause}}',
    fix: '',
  },
  fallbackFailed: {
    message: 'The fallback {{model}} failed too. It was asked in place of {{first}}: {{cause}}',
    fix: '',
  },
  fallbackUnusable: {
    message: 'The fallback {{model}} cannot be used: {{cause}}',
    fix: 'Mend its entry under fallback_providers.',
  },
  ollamaWindowSmall: {
    message:
      'Ollama has loaded {{model}} with a window of only {{window, number}} tokens, so the conversation is summarised often.',
    fix: 'Restart Ollama with OLLAMA_CONTEXT_LENGTH=32768 or more, or raise the context length in its app.',
  },
  ollamaWouldCut: {
    message:
      'This request takes about {{tokens, number}} tokens, and Ollama has loaded {{model}} with {{window, number}}. It was not sent, since Ollama would cut it.',
    fix: 'Restart Ollama with OLLAMA_CONTEXT_LENGTH=32768 or more, or raise the context length in its app. Then retry.',
  },
  settingMisformed: {
    message: '{{key}} in {{path}} cannot be used as it is written, so it is ignored.',
    fix: 'Write it like this: {{example}}',
  },
  fallbackFieldsUnread: {
    message: '{{key}} in {{path}} has fields that a fallback does not take: {{fields}}.',
    fix: 'Describe the server under providers, and name it here as custom:NAME.',
  },
  fallbackMisaddressed: {
    message:
      '{{key}} in {{path}} has its address in a field that is not read ({{fields}}), so it is skipped.',
    fix: 'Call that field base_url.',
  },
  modelShadowed: {
    message: 'Talaria uses talaria.model, so {{key}} reaches only Hermes.',
    fix: 'To use it here too, run: talaria config unset talaria.model',
  },
  keyShadowed: {
    message: 'The sign-in with {{provider}} is used in place of {{key}}.',
    fix: 'To use the key, run: talaria model logout {{id}}',
  },
} as const
