export const recallPhrases = {
  recallSendsQuery: 'Le début de chaque message, dès son envoi, pour chercher quoi rappeler.',
  recallSendsTurns:
    'Chaque échange terminé : le message et la réponse finale, depuis la fenêtre, le terminal, l’API et les discussions privées de Telegram.',
  recallSendsEntries: 'Chaque entrée enregistrée dans MEMORY.md ou USER.md, puis sa suppression.',
  recallNeverSends:
    'Ne sont pas envoyés : les conversations antérieures, les pièces jointes, les appels d’outils et leurs résultats, les écritures en attente ou rejetées, les conversations des planifications. Une réponse peut toutefois les citer.',
  recallFiledAs: 'Tout est classé sous l’utilisateur « {{user}} ».',
  recallFiledIn: 'Tout est classé sous l’utilisateur « {{user}} », dans l’espace « {{workspace}} ».',
  recallKeyFrom: 'La clé de {{source}} est envoyée à cette adresse, et à aucune autre.',
  recallNoKey: 'Aucune clé n’est envoyée.',
  recallKeptHosted:
    '{{name}} le conserve et le fait lire par ses modèles, selon ses propres conditions. Cela y reste si vous désactivez.',
  recallKeptOwn:
    'Le serveur le conserve et peut le transmettre aux modèles qu’il utilise. Cela y reste si vous désactivez.',
  recallSharedWithHermes: 'Hermes lit les mêmes réglages et utilise donc aussi ce fournisseur.',
  recallUnencrypted: 'Cette adresse n’est pas chiffrée : tout intermédiaire peut lire ce qui est envoyé.',
  recallKeyElsewhere:
    'La clé de {{source}} a été enregistrée pour {{address}} : Talaria ne l’envoie donc pas ici. Hermes le pourrait.',
  recallDeleteHosted:
    'Ce que Mem0 a enregistré reste sur {{address}}. Pour tout supprimer, retirez l’utilisateur « {{user}} » sur app.mem0.ai, ou envoyez ceci avec votre clé : DELETE {{url}}',
  recallDeleteOwn:
    'Ce que Mem0 a enregistré reste sur {{address}}. Pour tout supprimer, envoyez ceci, avec la clé du serveur s’il en a une : DELETE {{url}}',
  recallDeleteHoncho:
    'Ce que Honcho a enregistré reste sur {{address}}. Pour tout supprimer, supprimez chaque session de l’espace « {{workspace}} » (DELETE {{url}}/sessions/ID), puis l’espace, avec tout ce que d’autres programmes y gardent : DELETE {{url}}',
  recallDeleteOther:
    'Ce que {{provider}} a enregistré y reste. Supprimez-le avec les outils de ce fournisseur.',
}
