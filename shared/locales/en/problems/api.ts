export const apiProblems = {
  apiKeyMissing: {
    message: 'The API has no key.',
    fix: 'Generate one in Settings, or set API_SERVER_KEY in .env.',
  },
  apiKeyShort: {
    message: 'API_SERVER_KEY has fewer than {{least}} characters.',
    fix: 'Choose a longer one, or generate one in Settings.',
  },
  apiKeyMalformed: {
    message: 'API_SERVER_KEY holds the name of a variable, or characters that a header cannot carry.',
    fix: 'Use ASCII letters, digits and punctuation.',
  },
  apiPortInvalid: {
    message: 'API_SERVER_PORT is “{{value}}”, which is not a port.',
    fix: 'Give a number from 0 to 65535.',
  },
  apiPortInUse: {
    message: 'Port {{port}} on {{host}} is in use.',
    fix: 'Hermes, another profile or another gateway may have it. Stop that, or change the port (API_SERVER_PORT).',
  },
  apiCannotListen: {
    message: 'The API cannot listen on {{host}}, port {{port}}: {{cause}}.',
    fix: 'Check API_SERVER_HOST and API_SERVER_PORT.',
  },
  apiExposed: {
    message: 'The API listens on {{host}}, so other machines can reach it, and nothing is encrypted.',
    fix: 'Remove API_SERVER_HOST from .env, unless you trust this network.',
  },
  apiUnauthorized: {
    message: 'The key is missing or wrong.',
    fix: 'Send API_SERVER_KEY as “Authorization: Bearer KEY”.',
  },
  apiHostRefused: {
    message: 'This server does not answer to the name “{{name}}”.',
    fix: 'Call it by its address, or add the name to talaria.api.hosts.',
  },
  apiOriginRefused: {
    message: 'Pages from {{origin}} may not call this server.',
    fix: 'Add the origin to API_SERVER_CORS_ORIGINS.',
  },
  apiRouteUnknown: {
    message: 'There is no {{route}}.',
    fix: 'This server has POST /v1/chat/completions, GET /v1/models and GET /health.',
  },
  apiModelUnknown: {
    message: 'There is no such model.',
    fix: 'The only one is {{name}}.',
  },
  apiBodyTooLarge: {
    message: 'The request is larger than {{megabytes}} MB.',
    fix: 'Send smaller images, or use X-Hermes-Session-Id and send only the new message.',
  },
  apiBodyTooSlow: {
    message: 'Nothing more of the request came for {{seconds}} seconds.',
    fix: 'Check its Content-Length, and send it again.',
  },
  apiInvalidJson: {
    message: 'The body is not JSON.',
    fix: 'Send one JSON object, in UTF-8 and not compressed.',
  },
  apiInvalidField: {
    message: '{{field}} is not valid ({{detail}}).',
    fix: 'Correct it and call again.',
  },
  apiUnsupported: {
    message:
      '“{{what}}” is not supported: this is an agent that runs its own tools and gives one answer, as text.',
    fix: 'Leave it out.',
  },
  apiNoUserMessage: {
    message: 'The conversation does not end with a message from the user.',
    fix: 'Add one.',
  },
  apiDataUrlWanted: {
    message: 'Images and files are never fetched.',
    fix: 'Send the content itself, as a base64 data: URL.',
  },
  apiPartUnreadable: {
    message: 'An attachment is of a kind that cannot be read.',
    fix: 'Send PNG, JPEG, GIF or WebP as an image, and text as a file.',
  },
  apiSessionIdInvalid: {
    message: 'X-Hermes-Session-Id is not a valid id.',
    fix: 'Use up to 256 letters, digits and _ . : @ + = -, starting with a letter or digit, and without “..”.',
  },
  apiIdempotencyKeyReused: {
    message: 'This Idempotency-Key was used for a different request.',
    fix: 'Give each request a key of its own.',
  },
  apiBusy: {
    message: 'As many calls are under way as are allowed ({{limit}}).',
    fix: 'Try again shortly, or raise gateway.api_server.max_concurrent_runs.',
  },
  apiStopping: {
    message: 'The server is stopping, and did not take the message.',
    fix: 'Send it again once the server is back.',
  },
  apiStopped: {
    message: 'The server stopped during the turn.',
    fix: 'What was said and done is in session {{id}}.',
  },
  apiHungUp: {
    message:
      'This call came before, and its turn was stopped when the client hung up or timed out. It is not run twice.',
    fix: 'Raise the client’s timeout, or stream. What was said and done is in session {{id}}.',
  },
} as const
