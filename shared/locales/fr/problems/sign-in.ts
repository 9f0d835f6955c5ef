export const signInProblems = {
  signInUnknown: {
    message: 'Il n’y a pas de connexion pour « {{name}} ».',
    fix: 'Connectez-vous avec openrouter ou chatgpt. Les autres fournisseurs prennent une clé d’API.',
  },
  signInMissing: {
    message: 'Ce profil n’est pas connecté avec {{provider}}.',
    fix: 'Connectez-vous dans les réglages, ou lancez : talaria model login {{id}}',
  },
  signInExpired: {
    message: 'La connexion avec {{provider}} ne fonctionne plus ({{detail}}).',
    fix: 'Déconnectez-vous puis reconnectez-vous dans les réglages, ou lancez : talaria model login {{id}}',
  },
  signInFailed: {
    message: 'La connexion avec {{provider}} a échoué ({{detail}}).',
    fix: 'Vérifiez votre réseau, puis réessayez.',
  },
  signInDeclined: {
    message: 'La connexion a été refusée chez {{provider}}.',
    fix: 'Réessayez, et autorisez-y l’accès.',
  },
  signInStopped: {
    message: 'La connexion a été annulée.',
    fix: '',
  },
  signInTimedOut: {
    message: 'Le navigateur n’est pas revenu en {{minutes}} minutes.',
    fix: 'Recommencez la connexion.',
  },
  signInsDamaged: {
    message: '{{path}} est endommagé : aucune connexion n’est utilisée.',
    fix: 'Reconnectez-vous, ce qui le remplacera.',
  },
  planNotShared: {
    message: 'ChatGPT n’a pas autorisé Talaria à utiliser votre abonnement.',
    fix: 'Il faut un abonnement Plus ou Pro. Reconnectez-vous en autorisant son usage, ou saisissez une clé d’API OpenAI.',
  },
  planLimitReached: {
    message:
      'Le quota de votre abonnement ChatGPT pour les applications est épuisé pour l’instant ({{detail}}).',
    fix: 'Consultez chatgpt.com/settings/usage, ou changez de modèle.',
  },
}
