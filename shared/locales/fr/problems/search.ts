export const searchProblems = {
  queryTooLong: {
    message: 'Une recherche est limitée à {{limit, number}} caractères.',
    fix: 'Raccourcissez-la.',
  },
  queryTooManyWords: {
    message: 'Une recherche est limitée à {{limit, number}} mots.',
    fix: 'Retirez-en quelques-uns ou mettez un passage entre guillemets droits (").',
  },
  searchIsolated: {
    message: 'Cette session a été ouverte avec --ignore-rules et n’a pas accès aux autres sessions.',
    fix: '',
  },
  searchOtherProfile: {
    message: 'La recherche ne peut porter que sur les sessions de ce profil, {{profile}}.',
    fix: 'Omettez le profil.',
  },
  searchRoleUnknown: { message: 'Le rôle {{role}} n’existe pas.', fix: 'Utilisez user, assistant ou tool.' },
  hermesBusy: {
    message: 'Impossible de lire les conversations de Hermes : {{path}} est verrouillé.',
    fix: 'Réessayez dans un instant.',
  },
  hermesCorrupt: {
    message: 'Impossible de lire les conversations de Hermes : {{path}} est endommagé.',
    fix: 'Réparez-le avec Hermes ou restaurez-le depuis une sauvegarde. Talaria l’a laissé tel quel.',
  },
  hermesLayout: {
    message: 'Impossible de lire les conversations de Hermes : {{path}} n’a pas de colonne {{column}}.',
    fix: 'Une version plus récente de Talaria reconnaît peut-être ce format.',
  },
  hermesUnreadable: {
    message: 'Impossible de lire les conversations de Hermes dans {{path}} ({{cause}}).',
    fix: 'Vérifiez ses autorisations, ou lancez Hermes une fois pour qu’il récupère le fichier.',
  },
  nothingToContinue: {
    message: 'Cette conversation n’a aucun message à partir duquel continuer.',
    fix: 'Commencez une nouvelle discussion.',
  },
  deleteWhileRunning: {
    message: 'L’agent travaille dans cette session : elle n’a pas été supprimée.',
    fix: 'Arrêtez-le ou attendez qu’il ait terminé.',
  },
  titleEmpty: { message: 'Le titre est vide.', fix: 'Saisissez un titre.' },
  titleTooLong: { message: 'Un titre est limité à {{limit, number}} caractères.', fix: 'Raccourcissez-le.' },
  sessionOfHermes: {
    message: '{{id}} est une conversation de Hermes, que Talaria ne fait que lire.',
    fix: 'Lisez-la avec « talaria session show {{id}} ». Pour en poursuivre une copie, cherchez-la dans la fenêtre et choisissez Continuer ici.',
  },
}
