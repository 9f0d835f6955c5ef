export const webProblems = {
  webAddressInvalid: {
    message: '{{address}}은(는) 웹 주소가 아닙니다.',
    fix: 'http:// 또는 https://로 시작하고 비밀번호가 없는 주소를 입력하세요.',
  },
  addressPrivate: {
    message: '읽지 않음: {{host}}은(는) 이 컴퓨터나 사설망에 있습니다.',
    fix: '사용자가 security.allow_private_urls로 허용할 수 있습니다.',
  },
  addressForbidden: {
    message: '읽지 않음: {{host}}은(는) 클라우드가 자격 증명을 제공하는 사설 주소입니다.',
    fix: '어떤 설정으로도 허용되지 않습니다. 다른 방법을 시도하지 마세요.',
  },
  siteBlocked: {
    message: '읽지 않음: security.website_blocklist가 {{host}}을(를) 금지합니다.',
    fix: '다른 방법을 시도하지 마세요.',
  },
  pageUnreachable: {
    message: '{{url}}을(를) 가져올 수 없습니다({{cause}}).',
    fix: '주소를 확인하거나 다른 출처를 시도하세요.',
  },
  downloadTooLarge: { message: '{{url}}이(가) 20MB 제한을 넘습니다.', fix: '터미널로 내려받으세요.' },
  pageNotText: {
    message: '{{url}}은(는) 페이지나 문서가 아닙니다({{type}}).',
    fix: '터미널로 내려받거나, 이미지라면 vision_analyze로 보세요.',
  },
  pageEmpty: {
    message: '{{url}}은(는) 스크립트가 실행되어야 텍스트가 나타납니다.',
    fix: '@playwright/mcp 같은 MCP 서버가 제공하는 브라우저가 필요합니다.',
  },
  searchNotSetUp: {
    message: '웹 검색이 설정되지 않았습니다.',
    fix: '설정 → 도구에서 서비스를 고르거나 talaria config set으로 SEARXNG_URL, BRAVE_SEARCH_API_KEY, TAVILY_API_KEY, EXA_API_KEY, FIRECRAWL_API_KEY 중 하나를 설정하세요.',
  },
  searchLacksVariable: {
    message: '웹 검색이 {{name}}(으)로 설정되어 있지만 {{variable}}이(가) 없습니다.',
    fix: '설정 → 도구 또는 .env에서 설정하세요.',
  },
  searchServiceUnknown: {
    message: '웹 검색이 Talaria가 쓸 수 없는 {{name}}(으)로 설정되어 있습니다.',
    fix: 'web.search_backend를 searxng, brave-free, tavily, exa, firecrawl 중 하나로 설정하세요.',
  },
  searchFailed: { message: '{{name}} 검색에 실패했습니다({{cause}}).', fix: '나중에 다시 시도하세요.' },
  searchKeyRejected: {
    message: '{{name}}이(가) 키를 거부했습니다.',
    fix: '.env의 {{variable}}을(를) 확인하세요.',
  },
  searxngHasNoJson: {
    message: 'SearXNG가 JSON 응답을 거부했습니다.',
    fix: 'settings.yml의 search.formats에 json을 추가하세요.',
  },
}
