export const webProblems = {
  webAddressInvalid: {
    message: '{{address}} n’est pas une adresse web.',
    fix: 'Donnez-en une qui commence par http:// ou https://, sans mot de passe.',
  },
  addressPrivate: {
    message: 'Non lu : {{host}} est sur cet ordinateur ou sur un réseau privé.',
    fix: 'L’utilisateur peut l’autoriser avec security.allow_private_urls.',
  },
  addressForbidden: {
    message: 'Non lu : {{host}} est une adresse privée où un cloud distribue des identifiants.',
    fix: 'Aucun réglage ne l’autorise. N’essayez pas autrement.',
  },
  siteBlocked: {
    message: 'Non lu : security.website_blocklist interdit {{host}}.',
    fix: 'N’essayez pas autrement.',
  },
  pageUnreachable: {
    message: 'Impossible de récupérer {{url}} ({{cause}}).',
    fix: 'Vérifiez l’adresse ou essayez une autre source.',
  },
  downloadTooLarge: {
    message: '{{url}} dépasse la limite de 20 Mo.',
    fix: 'Téléchargez-le avec le terminal.',
  },
  pageNotText: {
    message: '{{url}} n’est ni une page ni un document ({{type}}).',
    fix: 'Téléchargez-le avec le terminal, ou regardez une image avec vision_analyze.',
  },
  pageEmpty: {
    message: '{{url}} n’a pas de texte tant que ses scripts ne sont pas exécutés.',
    fix: 'Il faut un navigateur, que fournit un serveur MCP comme @playwright/mcp.',
  },
  searchNotSetUp: {
    message: 'La recherche web n’est pas configurée.',
    fix: 'Choisissez un service dans Réglages → Outils, ou définissez SEARXNG_URL, BRAVE_SEARCH_API_KEY, TAVILY_API_KEY, EXA_API_KEY ou FIRECRAWL_API_KEY avec talaria config set.',
  },
  searchLacksVariable: {
    message: 'La recherche web est réglée sur {{name}}, mais {{variable}} n’est pas défini.',
    fix: 'Définissez-le dans Réglages → Outils ou dans .env.',
  },
  searchServiceUnknown: {
    message: 'La recherche web est réglée sur {{name}}, que Talaria ne sait pas utiliser.',
    fix: 'Réglez web.search_backend sur searxng, brave-free, tavily, exa ou firecrawl.',
  },
  searchFailed: { message: 'La recherche avec {{name}} a échoué ({{cause}}).', fix: 'Réessayez plus tard.' },
  searchKeyRejected: { message: '{{name}} a refusé la clé.', fix: 'Vérifiez {{variable}} dans .env.' },
  searxngHasNoJson: {
    message: 'SearXNG a refusé de répondre en JSON.',
    fix: 'Ajoutez json à search.formats dans son settings.yml.',
  },
}
