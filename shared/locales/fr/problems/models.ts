export const modelProblems = {
  noModel: {
    message: 'Aucun modèle n’est configuré.',
    fix: 'Choisissez-en un dans les Réglages, obtenez-en un sans clé avec « talaria model download », ou définissez model.provider et model.default avec : talaria config set',
  },
  modelUnnamed: {
    message: 'Aucun modèle n’est choisi pour {{provider}}.',
    fix: 'Choisissez-en un dans les Réglages, définissez model.default ou passez -m.',
  },
  providerUnsupported: {
    message:
      'Talaria ne peut pas utiliser le fournisseur « {{provider}} » : il n’est ni intégré ni décrit dans config.yaml.',
    fix: 'Choisissez-en un autre dans les Réglages, ce qui ne change pas le choix de Hermes, ou passez --provider.',
  },
  urlMissing: {
    message: 'L’adresse du serveur est manquante.',
    fix: 'Saisissez-la dans les Réglages, définissez model.base_url ou passez --base-url.',
  },
  urlInvalid: {
    message: '« {{url}} » n’est pas une adresse de serveur.',
    fix: 'Écrivez-la sous la forme http://127.0.0.1:11434/v1, sans nom d’utilisateur, mot de passe ni paramètres.',
  },
  keyMissing: {
    message: 'Aucune clé API pour {{provider}}.',
    fix: 'Saisissez-la dans les Réglages ou définissez {{name}} dans le .env du profil.',
  },
  keyMalformed: {
    message: 'La clé dans {{name}} contient des caractères qu’aucune clé ne comporte.',
    fix: 'Copiez-la de nouveau depuis le site du fournisseur.',
  },
  keyEmpty: { message: 'La clé est vide.', fix: 'Collez celle du fournisseur.' },
  keyNameUnknown: {
    message: 'Aucun fournisseur ne lit sa clé dans {{name}}.',
    fix: 'Choisissez de nouveau le fournisseur.',
  },
  keyInConfig: {
    message: 'Dans config.yaml, l’entrée {{provider}} n’indique aucune variable pour sa clé.',
    fix: 'Ajoutez-y key_env ou définissez-y api_key.',
  },
  keyForNewAddress: {
    message: 'La clé enregistrée n’est pas envoyée à une nouvelle adresse comme {{url}}.',
    fix: 'Saisissez la clé de ce serveur.',
  },
  keyRejected: {
    message: '{{url}} a rejeté la clé API définie dans {{name}} (HTTP {{status}} : {{detail}}).',
    fix: 'Saisissez une clé valide dans les Réglages ou dans le .env du profil, puis réessayez.',
  },
  keyWanted: {
    message:
      '{{url}} exige une clé API, mais aucune n’est enregistrée pour cette adresse (HTTP {{status}} : {{detail}}).',
    fix: 'Saisissez-en une dans les Réglages, ou définissez model.base_url et model.api_key. Une adresse passée avec --base-url ne reçoit aucune clé enregistrée.',
  },
  outOfCredit: {
    message: 'Le compte sur {{url}} a épuisé son crédit ou son quota (HTTP {{status}} : {{detail}}).',
    fix: 'Consultez la page de facturation du fournisseur ou changez de modèle, puis réessayez.',
  },
  rateLimited: {
    message: '{{url}} limite le nombre de requêtes (HTTP 429 : {{detail}}).',
    fix: 'Patientez un instant et réessayez, ou changez de modèle.',
  },
  rateLimitedFor: {
    message: '{{url}} limite le nombre de requêtes (HTTP 429 : {{detail}}).',
    fix: 'Patientez {{seconds}} s et réessayez, ou changez de modèle.',
  },
  modelNotFound: {
    message:
      '{{url}} n’a pas de modèle « {{model}} », ou n’est pas l’adresse d’un serveur de modèles (HTTP 404 : {{detail}}).',
    fix: 'Vérifiez le nom du modèle et l’adresse dans les Réglages.',
  },
  listingMissing: {
    message: '{{url}} ne fournit pas de liste de modèles.',
    fix: 'Saisissez le nom du modèle ou vérifiez l’adresse.',
  },
  contextFull: {
    message: 'La conversation ne tient plus dans la fenêtre de contexte de {{model}} ({{detail}}).',
    fix: 'Commencez une nouvelle session, désépinglez des compétences ou passez à un modèle doté d’une fenêtre plus grande.',
  },
  serverError: {
    message: '{{url}} a rencontré une erreur interne (HTTP {{status}} : {{detail}}).',
    fix: 'Réessayez dans un instant.',
  },
  requestRefused: {
    message: '{{url}} a refusé la requête (HTTP {{status}} : {{detail}}).',
    fix: 'Vérifiez que {{model}} y existe et peut appeler des outils.',
  },
  redirected: {
    message: '{{url}} redirige ailleurs (HTTP {{status}}), or une redirection n’est pas suivie avec une clé.',
    fix: 'Saisissez l’adresse finale dans les Réglages.',
  },
  notModelServer: {
    message: '{{url}} a renvoyé une page web : ce n’est pas l’adresse d’un serveur de modèles.',
    fix: 'Vérifiez l’adresse dans les Réglages ; elle se termine généralement par /v1.',
  },
  unreachable: {
    message: 'Le serveur {{url}} est injoignable ({{detail}}).',
    fix: 'Vérifiez qu’il est lancé, que l’adresse est correcte et que votre connexion fonctionne, puis réessayez.',
  },
  certificateUntrusted: {
    message: 'Le certificat de {{url}} n’est pas reconnu comme fiable ({{detail}}).',
    fix: 'Vérifiez l’adresse. Si votre réseau a sa propre autorité de certification, ajoutez-la aux certificats du système.',
  },
  proxyFailed: {
    message: 'Le proxy n’a pas transmis la requête à {{url}} ({{detail}}).',
    fix: 'Vérifiez les réglages de proxy du système, ou HTTPS_PROXY et NO_PROXY. Le mot de passe d’un proxy s’indique dans HTTPS_PROXY.',
  },
  streamStalled: {
    message: '{{url}} n’a rien envoyé pendant {{seconds}} s : la requête a été abandonnée.',
    fix: 'Ce qui a été reçu est conservé. Réessayez, ou augmentez stale_timeout_seconds si le modèle est lent.',
  },
  streamBroken: {
    message: 'La réponse de {{url}} s’est interrompue ({{detail}}).',
    fix: 'Ce qui a été reçu est conservé. Réessayez pour continuer.',
  },
  modelSilent: {
    message: '{{url}} n’a pas répondu dans les {{seconds}} secondes.',
    fix: 'Vérifiez le serveur, puis réessayez.',
  },
  imageRefused: {
    message:
      '{{model}} a refusé une image ; la demande est renvoyée sans elle (HTTP {{status}} : {{detail}}).',
    fix: 'Passez à un modèle qui lit les images, ou joignez-en une plus petite.',
  },
  providerNeedsSignIn: {
    message: 'Talaria ne peut pas utiliser la connexion de Hermes à {{provider}}.',
    fix: 'Choisissez un autre fournisseur dans les réglages, ou connectez-vous-y avec ChatGPT ou OpenRouter. Le choix de Hermes reste intact.',
  },
  apiModeUnsupported: {
    message: 'Talaria ne prend pas en charge l’api_mode « {{mode}} ».',
    fix: 'Choisissez un autre modèle dans les réglages, ou utilisez chat_completions, codex_responses ou anthropic_messages.',
  },
  accessDenied: {
    message: '{{url}} n’autorise pas cette requête (HTTP {{status}} : {{detail}}).',
    fix: 'Vérifiez que {{model}} est ouvert à votre compte et à votre région, ou changez de modèle.',
  },
  cloudCredentials: {
    message: 'Aucun identifiant valide pour {{provider}} ({{detail}}).',
    fix: 'Connectez-vous avec l’outil en ligne de commande du cloud, ou placez ses identifiants ou une clé d’API dans le .env du profil.',
  },
  cloudAddressForeign: {
    message: 'Les identifiants de {{provider}} ne sont pas envoyés à {{url}}.',
    fix: 'Utilisez l’adresse du fournisseur, ou définissez model.base_url dans config.yaml.',
  },
  imagesNotRead: {
    message: '{{model}} ne lit pas les images : il est interrogé sans elles.',
    fix: 'Passez à un modèle qui les lit.',
  },
  callUnreadable: {
    message: 'Le modèle a écrit un appel d’outil illisible dans son texte : rien n’a été fait.',
    fix: 'Réessayez, ou passez à un modèle qui appelle bien les outils.',
  },
  toolsRefused: {
    message:
      'Le serveur n’accepte pas d’outils pour {{model}} ({{detail}}) : ils lui sont décrits en toutes lettres.',
    fix: 'Un modèle entraîné aux outils fera mieux.',
  },
  effortRefused: {
    message:
      '{{model}} a refusé l’effort de raisonnement « {{effort}} » ({{detail}}) : il est interrogé sans.',
    fix: 'Choisissez-en un autre dans le sélecteur de modèle, ou sous agent.reasoning_overrides.',
  },
  effortUnknown: {
    message:
      '{{key}} dans {{path}} vaut {{value}}, qui n’est pas un effort de raisonnement : il n’est pas utilisé.',
    fix: 'Écrivez none, minimal, low, medium, high, xhigh, max ou ultra.',
  },
  fallbackIncomplete: {
    message: '{{key}} dans {{path}} n’a pas de fournisseur ou de modèle : cette entrée est ignorée.',
    fix: 'Indiquez les deux.',
  },
  fallbackAnswered: {
    message: 'Le modèle de secours {{model}} a répondu à la place de {{first}} : {{cause}}',
    fix: '',
  },
  fallbackFailed: {
    message:
      'Le modèle de secours {{model}} a échoué lui aussi. Il était interrogé à la place de {{first}} : {{cause}}',
    fix: '',
  },
  fallbackUnusable: {
    message: 'Le modèle de secours {{model}} est inutilisable : {{cause}}',
    fix: 'Corrigez son entrée sous fallback_providers.',
  },
  ollamaWindowSmall: {
    message:
      'Ollama a chargé {{model}} avec une fenêtre de {{window, number}} jetons seulement : la conversation est souvent résumée.',
    fix: 'Relancez Ollama avec OLLAMA_CONTEXT_LENGTH=32768 ou plus, ou augmentez la longueur de contexte dans son application.',
  },
  ollamaWouldCut: {
    message:
      'Cette requête prend environ {{tokens, number}} jetons, et Ollama a chargé {{model}} avec {{window, number}}. Elle n’a pas été envoyée, car Ollama la tronquerait.',
    fix: 'Relancez Ollama avec OLLAMA_CONTEXT_LENGTH=32768 ou plus, ou augmentez la longueur de contexte dans son application, puis réessayez.',
  },
  settingMisformed: {
    message: '{{key}} dans {{path}} est inutilisable tel quel, et donc ignoré.',
    fix: 'Écrivez-le ainsi : {{example}}',
  },
  fallbackFieldsUnread: {
    message: '{{key}} dans {{path}} a des champs qu’un modèle de secours ne prend pas : {{fields}}.',
    fix: 'Décrivez le serveur sous providers, et nommez-le ici custom:NAME.',
  },
  fallbackMisaddressed: {
    message:
      '{{key}} dans {{path}} a son adresse dans un champ qui n’est pas lu ({{fields}}), et est donc ignoré.',
    fix: 'Nommez ce champ base_url.',
  },
  modelShadowed: {
    message: 'Talaria utilise talaria.model ; {{key}} ne vaut donc que pour Hermes.',
    fix: 'Pour l’utiliser ici aussi, lancez : talaria config unset talaria.model',
  },
  keyShadowed: {
    message: 'La connexion avec {{provider}} est utilisée à la place de {{key}}.',
    fix: 'Pour utiliser la clé, lancez : talaria model logout {{id}}',
  },
}
