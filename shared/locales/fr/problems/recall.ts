export const recallProblems = {
  recallNone: {
    message: 'Aucun fournisseur de mémoire externe n’est configuré.',
    fix: 'Voyez ce qui serait envoyé, puis décidez, dans Réglages → Mémoire externe ou avec : talaria memory setup',
  },
  recallHermesOnly: {
    message: 'Seul Hermes prend en charge le fournisseur de mémoire « {{provider}} ».',
    fix: 'Talaria ne lui envoie rien. Il peut utiliser mem0 ou honcho à la place.',
  },
  recallOssMode: {
    message: 'Mem0 est en mode intégré « oss », que seul Hermes prend en charge.',
    fix: 'Pour utiliser Mem0 ici, indiquez l’adresse d’un serveur ou choisissez le service hébergé.',
  },
  recallOAuth: {
    message: 'Honcho est connecté par OAuth, que seul Hermes prend en charge.',
    fix: 'Configurez-le ici avec une clé d’API. Hermes garde sa connexion.',
  },
  recallDisabled: {
    message: 'Honcho est désactivé dans {{path}}.',
    fix: 'Voyez ce qui serait envoyé, puis décidez, dans Réglages → Mémoire externe ou avec : talaria memory setup',
  },
  recallFileBroken: {
    message: '{{path}} n’est pas un objet JSON.',
    fix: 'Corrigez-le dans un éditeur ou déplacez-le. Il n’a pas été modifié.',
  },
  recallFileSyntax: {
    message: '{{path}} n’est pas du JSON valide à la ligne {{line}}.',
    fix: 'Corrigez-le dans un éditeur ou déplacez-le. Il n’a pas été modifié.',
  },
  recallAddress: {
    message: 'L’adresse du fournisseur de mémoire est inutilisable.',
    fix: 'Elle doit commencer par https:// ou http://, sans mot de passe, « ? » ni « # ».',
  },
  recallHostVariable: {
    message: 'MEM0_HOST désigne une autre adresse que le service hébergé.',
    fix: 'Retirez-la d’abord de .env ou de votre shell.',
  },
  recallPeerName: {
    message: 'Honcho n’accepte pas « {{user}} » comme nom.',
    fix: 'N’utilisez que A à Z, des chiffres, « - » et « _ ».',
  },
  recallNeedsKey: {
    message: '{{name}} demande une clé d’API, et aucune n’est enregistrée pour {{address}}.',
    fix: 'Saisissez-la dans Réglages → Mémoire externe, ou passez-la à : talaria memory setup {{provider}} --key-stdin',
  },
  recallNeedsConsent: {
    message: '{{name}} est configuré sur {{address}}, mais Talaria ne lui envoie rien sans votre accord.',
    fix: 'Voyez ce qui serait envoyé, puis décidez, dans Réglages → Mémoire externe ou avec : talaria memory setup',
  },
  recallMoved: {
    message:
      'Vous avez accepté {{former}}, mais les réglages désignent maintenant {{name}}, {{address}}. Rien n’est envoyé à aucun des deux.',
    fix: 'Voyez ce qui serait envoyé, puis décidez, dans Réglages → Mémoire externe ou avec : talaria memory setup',
  },
  recallRenamed: {
    message:
      '{{name}} classerait maintenant vos conversations sous {{owner}}, qui n’est pas le nom que vous avez accepté. Rien n’est envoyé.',
    fix: 'Voyez ce qui serait envoyé, puis décidez, dans Réglages → Mémoire externe ou avec : talaria memory setup',
  },
  recallTermsChanged: {
    message: 'L’adresse du fournisseur a changé pendant la demande. Rien n’a été enregistré.',
    fix: 'Voyez ce qui serait envoyé, puis décidez, dans Réglages → Mémoire externe ou avec : talaria memory setup',
  },
  recallNotAsked: {
    message: 'Aucun terminal ne permet de vous le demander : rien n’a été modifié ni envoyé.',
    fix: 'Pour accepter ce qui précède, relancez avec --yes.',
  },
  recallDeclined: {
    message: 'Rien n’a été modifié ni envoyé.',
    fix: '',
  },
  recallIgnored: {
    message: 'Rien n’est envoyé à la mémoire externe tant que HERMES_IGNORE_RULES est définie.',
    fix: '',
  },
  recallSlow: {
    message: '{{name}} ({{address}}) n’a pas répondu à temps.',
    fix: 'Ce qui n’est pas envoyé est conservé, puis renvoyé.',
  },
  recallUnreachable: {
    message: '{{name}} ({{address}}) est injoignable ({{detail}}).',
    fix: 'Vérifiez l’adresse, le réseau et que le serveur fonctionne.',
  },
  recallRedirected: {
    message: '{{name}} ({{address}}) redirige ailleurs ({{detail}}), ce qui n’est pas suivi.',
    fix: 'Configurez-le avec son adresse finale.',
  },
  recallKeyRefused: {
    message: '{{name}} ({{address}}) a refusé l’accès ({{detail}}).',
    fix: 'Indiquez une clé dans Réglages → Mémoire externe, ou avec : talaria memory setup',
  },
  recallLimited: {
    message: '{{name}} signale qu’une limite de débit ou un quota est atteint ({{detail}}).',
    fix: 'Ce qui n’est pas envoyé est conservé, puis renvoyé.',
  },
  recallWrongServer: {
    message: '{{address}} ne répond pas comme {{name}} ({{detail}}).',
    fix: 'Vérifiez l’adresse dans Réglages → Mémoire externe, ou avec : talaria memory status',
  },
  recallRefused: {
    message: '{{name}} a refusé ce qui lui a été envoyé ({{detail}}).',
    fix: 'Cela ne sera pas renvoyé. Le reste continue.',
  },
  recallServerFailed: {
    message: '{{name}} ({{address}}) a échoué ({{detail}}).',
    fix: 'Ce qui n’est pas envoyé est conservé, puis renvoyé.',
  },
  recallUnused: {
    message: 'La mémoire externe n’a pas été utilisée. {{cause}}',
    fix: 'Voyez Réglages → Mémoire externe, ou lancez : talaria memory status',
  },
  recallSkipped: {
    message: 'Rien n’a été rappelé pour ce message. {{cause}}',
    fix: 'Voyez Réglages → Mémoire externe, ou lancez : talaria memory status',
  },
  recallPaused: {
    message: 'Le rappel est suspendu un moment, après plusieurs échecs. {{cause}}',
    fix: 'Voyez Réglages → Mémoire externe, ou lancez : talaria memory status',
  },
  recallWithheld: {
    message: 'Notes de {{name}} que l’analyse de sécurité a écartées du modèle : {{withheld}}.',
    fix: 'Examinez ce que {{name}} a enregistré, et supprimez ce que vous ne reconnaissez pas.',
  },
  recallNotQueued: {
    message: 'Cet échange n’atteindra pas la mémoire externe. {{cause}}',
    fix: 'Voyez Réglages → Mémoire externe, ou lancez : talaria memory status',
  },
  recallUnsent: {
    message: 'Pas encore dans la mémoire externe : {{unsent}}. {{cause}}',
    fix: 'C’est conservé et sera renvoyé plus tard. Pour essayer maintenant : talaria memory sync',
  },
  recallRetrying: {
    message: 'L’envoi à la mémoire externe a échoué et sera retenté.',
    fix: 'Voyez Réglages → Mémoire externe, ou lancez : talaria memory status',
  },
  recallDropped: {
    message: 'Le fournisseur de mémoire externe a refusé un élément, qui a été abandonné.',
    fix: 'Voyez Réglages → Mémoire externe, ou lancez : talaria memory status',
  },
}
