export const apiProblems = {
  apiKeyMissing: {
    message: 'L’API n’a pas de clé.',
    fix: 'Générez-en une dans les Réglages, ou définissez API_SERVER_KEY dans .env.',
  },
  apiKeyShort: {
    message: 'API_SERVER_KEY compte moins de {{least}} caractères.',
    fix: 'Choisissez une clé plus longue, ou générez-en une dans les Réglages.',
  },
  apiKeyMalformed: {
    message:
      'API_SERVER_KEY contient un nom de variable, ou des caractères qu’un en-tête ne peut pas porter.',
    fix: 'Utilisez des lettres, des chiffres et de la ponctuation ASCII.',
  },
  apiPortInvalid: {
    message: 'API_SERVER_PORT vaut « {{value}} », ce qui n’est pas un port.',
    fix: 'Indiquez un nombre de 0 à 65535.',
  },
  apiPortInUse: {
    message: 'Le port {{port}} de {{host}} est déjà utilisé.',
    fix: 'Hermes, un autre profil ou une autre passerelle l’occupe peut-être. Arrêtez-le, ou changez de port (API_SERVER_PORT).',
  },
  apiCannotListen: {
    message: 'L’API ne peut pas écouter sur {{host}}, port {{port}} : {{cause}}.',
    fix: 'Vérifiez API_SERVER_HOST et API_SERVER_PORT.',
  },
  apiExposed: {
    message: 'L’API écoute sur {{host}} : d’autres machines peuvent la joindre, et rien n’est chiffré.',
    fix: 'Retirez API_SERVER_HOST de .env, sauf si ce réseau est de confiance.',
  },
  apiUnauthorized: {
    message: 'La clé est absente ou incorrecte.',
    fix: 'Envoyez API_SERVER_KEY sous la forme « Authorization: Bearer CLÉ ».',
  },
  apiHostRefused: {
    message: 'Ce serveur ne répond pas au nom « {{name}} ».',
    fix: 'Appelez-le par son adresse, ou ajoutez ce nom à talaria.api.hosts.',
  },
  apiOriginRefused: {
    message: 'Les pages de {{origin}} ne peuvent pas appeler ce serveur.',
    fix: 'Ajoutez cette origine à API_SERVER_CORS_ORIGINS.',
  },
  apiRouteUnknown: {
    message: '{{route}} n’existe pas.',
    fix: 'Ce serveur propose POST /v1/chat/completions, GET /v1/models et GET /health.',
  },
  apiModelUnknown: {
    message: 'Ce modèle n’existe pas.',
    fix: 'Le seul est {{name}}.',
  },
  apiBodyTooLarge: {
    message: 'La requête dépasse {{megabytes}} Mo.',
    fix: 'Envoyez des images plus petites, ou utilisez X-Hermes-Session-Id et n’envoyez que le nouveau message.',
  },
  apiBodyTooSlow: {
    message: 'Rien de plus n’est arrivé pendant {{seconds}} secondes.',
    fix: 'Vérifiez le Content-Length de la requête et renvoyez-la.',
  },
  apiInvalidJson: {
    message: 'Le corps n’est pas du JSON.',
    fix: 'Envoyez un objet JSON, en UTF-8 et non compressé.',
  },
  apiInvalidField: {
    message: '{{field}} n’est pas valide ({{detail}}).',
    fix: 'Corrigez-le et réessayez.',
  },
  apiUnsupported: {
    message:
      '« {{what}} » n’est pas pris en charge : cet agent utilise ses propres outils et donne une seule réponse, en texte.',
    fix: 'Retirez-le.',
  },
  apiNoUserMessage: {
    message: 'La conversation ne se termine pas par un message de l’utilisateur.',
    fix: 'Ajoutez-en un.',
  },
  apiDataUrlWanted: {
    message: 'Les images et les fichiers ne sont jamais téléchargés.',
    fix: 'Envoyez le contenu lui-même, dans une URL data: en base64.',
  },
  apiPartUnreadable: {
    message: 'Une pièce jointe est d’un type illisible.',
    fix: 'Envoyez du PNG, JPEG, GIF ou WebP comme image, et du texte comme fichier.',
  },
  apiSessionIdInvalid: {
    message: 'X-Hermes-Session-Id n’est pas un identifiant valide.',
    fix: 'Utilisez au plus 256 lettres, chiffres et _ . : @ + = -, en commençant par une lettre ou un chiffre, et sans « .. ».',
  },
  apiIdempotencyKeyReused: {
    message: 'Cette Idempotency-Key a servi à une autre requête.',
    fix: 'Donnez à chaque requête sa propre clé.',
  },
  apiBusy: {
    message: 'Le nombre maximal d’appels en cours est atteint ({{limit}}).',
    fix: 'Réessayez dans un instant, ou augmentez gateway.api_server.max_concurrent_runs.',
  },
  apiStopping: {
    message: 'Le serveur s’arrête et n’a pas pris le message.',
    fix: 'Renvoyez-le à son retour.',
  },
  apiStopped: {
    message: 'Le serveur s’est arrêté pendant le tour.',
    fix: 'Ce qui a été dit et fait se trouve dans la session {{id}}.',
  },
  apiHungUp: {
    message:
      'Cet appel est déjà arrivé, et son tour s’est arrêté quand le client a raccroché ou dépassé son délai. Il n’est pas exécuté deux fois.',
    fix: 'Augmentez le délai du client, ou utilisez le flux. Ce qui a été dit et fait se trouve dans la session {{id}}.',
  },
}
