export const telegram = {
  about: 'Parlez à l’agent de ce profil par votre propre bot, tant que Talaria est en marche.',
  enable: 'Répondre dans Telegram',
  oneProgram:
    'Un seul programme peut utiliser un jeton à la fois. Si la passerelle de Hermes a ce bot, arrêtez-la d’abord, ou créez un second bot.',
  token: 'Jeton du bot',
  tokenTitle: 'Connecter un bot Telegram',
  tokenIn: {
    none: 'Aucun pour l’instant. Envoyez /newbot à @BotFather dans Telegram pour en obtenir un.',
    file: 'Enregistré dans .env, et jamais affiché.',
    environment: 'Tiré de l’environnement.',
  },
  tokenHint:
    'Fourni par @BotFather. Il est enregistré comme TELEGRAM_BOT_TOKEN dans .env, que Hermes lit aussi.',
  addToken: 'Ajouter le jeton',
  replaceToken: 'Remplacer le jeton',
  removeToken: 'Retirer le jeton du bot',
  removeTokenText:
    'Le bot cesse de répondre pour ce profil, dans Hermes aussi. Ses sessions sont conservées.',
  allowList: 'Personnes autorisées',
  allowListHint: 'Le bot répond à ces personnes et à nulle autre. Elles partagent la mémoire de ce profil.',
  nobody:
    'Personne pour l’instant : le bot ne répond à personne. Activez-le et écrivez-lui : votre identifiant apparaîtra ici.',
  sources: {
    gateway: 'Tiré de GATEWAY_ALLOWED_USERS',
    pairing: 'Appairé dans Hermes',
    groups: 'Invité, dans les groupes seulement',
  },
  userId: 'Identifiant d’utilisateur Telegram',
  add: 'Ajouter',
  removeOne: 'Retirer {{id}}',
  strangers: 'Personnes refusées',
  strangersHint: 'Elles ont écrit au bot sans recevoir de réponse.',
  allow: 'Autoriser',
  allowOne: 'Autoriser {{id}}',
  allowText:
    'Cette personne pourra lire la mémoire de l’agent et ses sessions passées, approuver ses écritures et utiliser votre modèle. Chacun choisit son nom : vérifiez l’identifiant.',
  dismiss: 'Ignorer',
  dismissOne: 'Ignorer {{id}}',
  idle: 'Minutes d’inactivité avant une nouvelle session',
  idleHint: 'Avec 0, une discussion garde sa session jusqu’à /new.',
}
