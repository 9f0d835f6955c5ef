export const telegramProblems = {
  telegramTokenMissing: {
    message: 'Il n’y a pas de jeton de bot Telegram.',
    fix: 'Demandez-en un à @BotFather dans Telegram. Saisissez-le dans les Réglages, ou comme TELEGRAM_BOT_TOKEN dans .env.',
  },
  telegramTokenMalformed: {
    message:
      'Ce n’est pas un jeton de bot Telegram, fait d’un nombre, d’un deux-points et d’une suite de lettres et de chiffres.',
    fix: 'Demandez-en un à @BotFather dans Telegram. Saisissez-le dans les Réglages, ou comme TELEGRAM_BOT_TOKEN dans .env.',
  },
  telegramTokenRejected: {
    message: '{{server}} a rejeté le jeton du bot. Il est mal saisi, ou a été révoqué.',
    fix: 'Demandez-en un à @BotFather dans Telegram. Saisissez-le dans les Réglages, ou comme TELEGRAM_BOT_TOKEN dans .env.',
  },
  telegramAddress: {
    message: '{{key}} n’est pas une simple adresse http ou https.',
    fix: 'Corrigez-la dans config.yaml, ou retirez-la pour utiliser le serveur de Telegram.',
  },
  telegramLocked: {
    message: 'Un autre Talaria, ou un autre profil, utilise déjà ce jeton de bot.',
    fix: 'Désactivez-y Telegram, dans la fenêtre ou en arrêtant talaria gateway, puis réessayez.',
  },
  telegramConflict: {
    message:
      'Un autre programme utilise ce jeton de bot (409 Conflict). Telegram n’en permet qu’un : Talaria s’est arrêté.',
    fix: 'Arrêtez l’autre (pour Hermes : hermes gateway stop) et réessayez, ou créez un autre bot avec @BotFather.',
  },
  telegramWebhook: {
    message: 'Ce bot a déjà un webhook, qui envoie ses messages à {{host}}.',
    fix: 'Arrêtez le programme qui l’utilise et faites-lui retirer son webhook, ou créez un autre bot avec @BotFather. Talaria ne retire jamais un webhook.',
  },
  telegramWebhookSince: {
    message: 'Un autre programme a défini un webhook pour ce bot : Talaria s’est arrêté.',
    fix: 'Arrêtez le programme qui l’utilise et faites-lui retirer son webhook, ou créez un autre bot avec @BotFather. Talaria ne retire jamais un webhook.',
  },
  telegramUnreachable: {
    message: 'Impossible de relever les messages sur {{server}} : {{cause}}.',
    fix: 'Talaria continue d’essayer. Si cela dure, vérifiez le réseau et le proxy.',
  },
  telegramSendDelayed: {
    message: 'Un message pour la discussion {{chat}} est retardé : {{cause}}.',
    fix: 'Talaria continue d’essayer.',
  },
  telegramSendRefused: {
    message: 'Telegram a refusé un message pour la discussion {{chat}} : {{cause}}.',
    fix: 'Vérifiez que le bot n’y est pas bloqué. Les réponses de l’agent sont dans la session.',
  },
  telegramNobody: {
    message: 'La liste des personnes autorisées est vide : le bot ne répond à personne.',
    fix: 'Écrivez au bot pour connaître votre identifiant, puis ajoutez-le à TELEGRAM_ALLOWED_USERS dans .env.',
  },
  telegramAllowAll: {
    message: 'Talaria ignore les réglages qui admettent des personnes non nommées : {{keys}}.',
    fix: 'Ajoutez chaque personne à la liste des personnes autorisées.',
  },
  telegramListEntry: {
    message:
      '{{key}} contient une entrée qui n’est pas un identifiant d’utilisateur, et qui n’admet personne.',
    fix: 'Utilisez le numéro, pas le @nom. Écrivez au bot : l’identifiant apparaît dans les Réglages et dans le journal.',
  },
  telegramUserId: {
    message: 'Ce n’est pas un identifiant d’utilisateur Telegram.',
    fix: 'Utilisez le numéro, pas le @nom. Écrivez au bot : l’identifiant apparaît dans les Réglages et dans le journal.',
  },
  telegramPairings: {
    message: '{{path}} n’est pas un objet JSON : ses appairages n’admettent personne.',
    fix: 'Réparez le fichier, ou ajoutez ces personnes à la liste des personnes autorisées.',
  },
  telegramMembersOnly: {
    message: 'Seule une personne autorisée peut examiner des écritures ou changer des réglages.',
    fix: 'Adressez-vous au propriétaire du bot.',
  },
  telegramUnsupported: {
    message: 'L’agent ne peut pas lire ce type de message.',
    fix: 'Envoyez du texte, une photo ou un fichier texte.',
  },
  telegramFileKind: {
    message:
      '{{name}} n’est ni une image, ni un document, ni un fichier texte : l’agent n’a pas reçu ce message.',
    fix: 'Envoyez du texte, une photo, un PDF, un fichier Word ou Excel, ou un fichier texte.',
  },
  telegramDownload: {
    message: 'Impossible de récupérer {{name}} sur Telegram : {{cause}}.',
    fix: 'Renvoyez-le.',
  },
}
