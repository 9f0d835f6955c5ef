export const profileProblems = {
  profileIsHome: {
    message: 'Le profil « default » est le dossier Hermes lui-même : il ne peut être ni renommé ni supprimé.',
    fix: 'Pour l’avoir sous un autre nom, clonez-le.',
  },
  profileBusy: {
    message: 'L’agent travaille dans « {{name}} ».',
    fix: 'Attendez qu’il ait terminé ou arrêtez-le.',
  },
  profileHasJob: {
    message: 'La tâche planifiée {{job}} est en cours dans « {{name}} ».',
    fix: 'Attendez qu’elle se termine ou arrêtez-la.',
  },
  profileHasGateway: {
    message: 'Une passerelle est active dans « {{name}} » (processus {{pid}}).',
    fix: 'Arrêtez-la d’abord. Si elle est déjà arrêtée, supprimez {{path}}.',
  },
  trashFailed: {
    message: 'Impossible de mettre {{path}} à la corbeille : {{cause}}',
    fix: 'Rien n’a été supprimé. Si ce disque n’a pas de corbeille, supprimez le dossier vous-même.',
  },
  profileTooLarge: {
    message:
      '{{path}} contient plus de {{gibibytes}} Gio ou de {{files, number}} fichiers, la limite pour une archive de profil.',
    fix: 'Sortez les dossiers volumineux du profil, puis exportez-le de nouveau.',
  },
  archiveExists: {
    message: '{{path}} existe déjà.',
    fix: 'Indiquez un autre fichier avec --output ou ajoutez --force.',
  },
  archiveUnreadable: {
    message: '{{path}} n’est pas une archive .tar.gz complète : {{cause}}',
    fix: 'Exportez-la ou téléchargez-la de nouveau.',
  },
  archiveNotProfile: {
    message: '{{path}} ne se compose pas d’un unique dossier contenant un profil.',
    fix: 'Choisissez une archive exportée par Talaria ou Hermes.',
  },
  archiveEscapes: {
    message: '{{path}} mentionne « {{entry}} », qui se retrouverait hors du dossier du profil.',
    fix: 'Rien n’a été importé. Demandez un nouvel export.',
  },
  archiveOfDefault: {
    message: '{{path}} contient le profil « default », déjà présent dans tout dossier Hermes.',
    fix: 'Donnez-lui un autre nom avec --name.',
  },
  leftOutLink: {
    message: '{{file}} a été exclu : c’est un lien ou un fichier spécial.',
    fix: 'Au besoin, copiez sa cible vous-même.',
  },
  leftOutKey: {
    message: '{{file}} a été exclu : il contient une clé, ou pourrait en contenir une.',
    fix: 'Au besoin, copiez-le vous-même.',
  },
  keysRemoved: {
    message: 'Les clés ont été retirées de la copie archivée de {{file}}.',
    fix: 'Redéfinissez-les après l’importation.',
  },
  soulChanged: {
    message: '{{path}} a changé pendant votre saisie et n’a donc pas été enregistré.',
    fix: 'Votre texte est conservé. Comparez les deux versions et choisissez-en une.',
  },
}
