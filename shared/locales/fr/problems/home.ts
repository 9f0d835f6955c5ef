export const homeProblems = {
  unexpected: {
    message: 'Une erreur inattendue s’est produite : {{detail}}.',
    fix: 'Réessayez. Si le problème persiste, merci de le signaler.',
  },

  fileUnreadable: {
    message: 'Impossible de lire {{path}} ({{cause}}).',
    fix: 'Vérifiez ses autorisations et fermez tout programme qui l’utilise. D’ici là, rien n’y sera écrit.',
  },
  fileUnwritable: {
    message: 'Impossible d’écrire dans {{path}} ({{cause}}).',
    fix: 'Vérifiez les autorisations du fichier et de son dossier, puis réessayez.',
  },
  diskFull: {
    message: 'Le disque est plein : {{path}} n’a pas été modifié.',
    fix: 'Libérez de l’espace, puis réessayez.',
  },
  notAFile: { message: '{{path}} n’est pas un fichier ordinaire.', fix: 'Déplacez-le.' },
  fileTooLarge: {
    message: '{{path}} fait {{bytes, number}} octets et dépasse la limite de {{mebibytes}} Mio.',
    fix: 'Raccourcissez-le ou scindez-le.',
  },
  danglingLink: {
    message: '{{path}} est un lien dont la cible n’existe pas.',
    fix: 'Restaurez sa cible ou supprimez le lien.',
  },
  fileChanged: {
    message: 'Un autre programme a modifié {{path}} pendant l’enregistrement. Rien n’a été écrit.',
    fix: 'Réessayez.',
  },
  legacyEncoding: {
    message:
      '{{path}} n’est pas en UTF-8 : la ligne {{line}} semble utiliser un ancien encodage, comme windows-1252 ou cp949.',
    fix: 'Convertissez-le en UTF-8. D’ici là, rien n’y sera écrit.',
  },
  utf16: {
    message: '{{path}} est enregistré en UTF-16, que Hermes ne sait pas lire.',
    fix: 'Convertissez-le en UTF-8.',
  },
  lockTimeout: {
    message: 'Un autre programme verrouille {{path}} depuis {{seconds}} secondes. Rien n’a été écrit.',
    fix: 'Fermez toute instance bloquée de Hermes ou de Talaria, puis réessayez.',
  },
  databaseNewer: {
    message: '{{path}} provient d’une version plus récente de Talaria.',
    fix: 'Mettez Talaria à jour. Le fichier a été laissé tel quel.',
  },
  databaseCorrupt: {
    message: '{{path}} est endommagé et a été laissé tel quel.',
    fix: 'Restaurez-le depuis une sauvegarde, ou déplacez-le pour en créer un nouveau.',
  },
  loginOtherHome: {
    message:
      'À l’ouverture de session, macOS ne lance Talaria que sur le dossier Hermes par défaut, or celui-ci est {{root}}.',
    fix: 'Ouvrez ce dossier vous-même après la connexion, ou déplacez-le vers ~/.hermes.',
  },
  watchFailed: {
    message: 'Les modifications externes risquent de ne pas s’afficher d’elles-mêmes ({{cause}}).',
    fix: 'Elles sont tout de même lues dès que la fenêtre revient au premier plan.',
  },

  profileMissing: {
    message: 'Aucun profil « {{name}} » dans {{path}}.',
    fix: 'Listez les profils avec : talaria profile list',
  },
  activeProfileMissing: {
    message: '{{path}} désigne le profil « {{name}} », qui n’existe pas.',
    fix: 'Choisissez-en un autre avec : talaria profile use default',
  },
  profileName: {
    message: '« {{name}} » n’est pas un nom de profil valide.',
    fix: 'Utilisez jusqu’à 64 caractères (lettres de a à z, chiffres, tirets et tirets bas), en commençant par une lettre ou un chiffre.',
  },
  profileReserved: { message: 'Le nom « {{name}} » est réservé par Hermes.', fix: 'Choisissez-en un autre.' },
  profileTaken: { message: '« {{name}} » existe déjà dans {{path}}.', fix: 'Choisissez un autre nom.' },
  otherHome: {
    message: '{{path}} contient aussi des données Hermes, mais le dossier Hermes utilisé est {{root}}.',
    fix: 'Pour utiliser l’autre, indiquez son chemin dans HERMES_HOME.',
  },

  configSyntax: {
    message: '{{path}} contient une erreur de syntaxe à la ligne {{line}} : {{cause}}.',
    fix: 'Corrigez cette ligne dans un éditeur de texte. D’ici là, le fichier n’est pas modifié et chaque écriture de l’agent attend une approbation.',
  },
  configValue: {
    message:
      'Dans {{path}}, {{key}} vaut {{value}}, ce qui n’est pas valide ; la valeur {{used}} est utilisée à la place.',
    fix: 'Définissez ce réglage avec : talaria config set {{key}} VALEUR',
  },
  autoLoadNotAList: {
    message:
      'Dans {{path}}, skills.auto_load n’est pas une liste. Talaria le lit comme une liste, mais Hermes l’ignore.',
    fix: 'Écrivez plutôt : auto_load: [{{names}}]',
  },
  envSyntax: {
    message: 'La ligne {{line}} de {{path}} est illisible et a été ignorée.',
    fix: 'Écrivez-la sous la forme NOM=valeur.',
  },
  configNotASection: {
    message: 'Dans config.yaml, {{key}} contient une seule valeur, pas une section de réglages.',
    fix: 'Supprimez-la avec : talaria config unset {{key}}',
  },
  configIsASection: {
    message: '{{key}} est une section, pas un réglage.',
    fix: 'Indiquez l’une de ses clés, sous la forme {{key}}.CLÉ.',
  },
  configEditUnsafe: {
    message:
      'Impossible de modifier {{key}} sans toucher à d’autres réglages, sans doute à cause d’une ancre YAML.',
    fix: 'Modifiez config.yaml à la main. Rien n’a été écrit.',
  },
  configKey: {
    message: '« {{key}} » n’est pas une clé.',
    fix: 'Écrivez des noms séparés par des points, comme memory.write_approval.',
  },
  configUnset: { message: 'La clé {{key}} n’est pas définie.', fix: '' },
  configWantsSwitch: { message: '{{key}} ne peut pas valoir « {{typed}} ».', fix: 'Indiquez on ou off.' },
  configWantsCount: {
    message: '{{key}} ne peut pas valoir « {{typed}} ».',
    fix: 'Indiquez un nombre entier supérieur à zéro.',
  },
  configWantsAmount: {
    message: '{{key}} ne peut pas valoir « {{typed}} ».',
    fix: 'Indiquez un nombre positif ou nul, par exemple 0.5.',
  },
  configLiteral: {
    message: '{{key}} ne peut pas valoir « {{typed}} ».',
    fix: 'Une liste s’écrit [a, b] et une section {clé: valeur}.',
  },
  agentForbidden: {
    message: 'Action interdite à l’agent : {{action}} (la variable TALARIA_AGENT est définie).',
    fix: 'L’utilisateur peut le faire dans son propre terminal ou dans la fenêtre.',
  },
  outputLost: {
    message: 'La sortie n’a pas pu être écrite ({{cause}}).',
    fix: 'Vérifiez vers où elle est redirigée, et qu’il reste de la place sur le disque.',
  },
}
