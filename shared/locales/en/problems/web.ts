export const webProblems = {
  webAddressInvalid: {
    message: '{{address}} is not a web address.',
    fix: 'Give one that starts with http:// or https://, without a password.',
  },
  addressPrivate: {
    message: 'Not read: {{host}} is on this computer or a private network.',
    fix: 'The user can allow that with security.allow_private_urls.',
  },
  addressForbidden: {
    message: 'Not read: {{host}} is a private address at which a cloud hands out credentials.',
    fix: 'No setting allows it. Do not try it another way.',
  },
  siteBlocked: {
    message: 'Not read: security.website_blocklist forbids {{host}}.',
    fix: 'Do not try it another way.',
  },
  pageUnreachable: {
    message: '{{url}} could not be fetched ({{cause}}).',
    fix: 'Check the address, or try another source.',
  },
  downloadTooLarge: { message: '{{url}} is over the limit of 20 MB.', fix: 'Download it with the terminal.' },
  pageNotText: {
    message: '{{url}} is no page or document ({{type}}).',
    fix: 'Download it with the terminal, or look at an image with vision_analyze.',
  },
  pageEmpty: {
    message: '{{url}} has no text until its scripts run.',
    fix: 'It needs a browser, which an MCP server such as @playwright/mcp provides.',
  },
  searchNotSetUp: {
    message: 'Web search is not set up.',
    fix: 'Choose a service under Settings → Tools, or set one of SEARXNG_URL, BRAVE_SEARCH_API_KEY, TAVILY_API_KEY, EXA_API_KEY and FIRECRAWL_API_KEY with talaria config set.',
  },
  searchLacksVariable: {
    message: 'Web search is set to {{name}}, but {{variable}} is not set.',
    fix: 'Set it under Settings → Tools, or in .env.',
  },
  searchServiceUnknown: {
    message: 'Web search is set to {{name}}, which Talaria cannot use.',
    fix: 'Set web.search_backend to searxng, brave-free, tavily, exa or firecrawl.',
  },
  searchFailed: { message: 'The search with {{name}} failed ({{cause}}).', fix: 'Try again later.' },
  searchKeyRejected: { message: '{{name}} rejected the key.', fix: 'Check {{variable}} in .env.' },
  searxngHasNoJson: {
    message: 'SearXNG refused to answer in JSON.',
    fix: 'Add json to search.formats in its settings.yml.',
  },
} as const
