export const checksProblems = {
  checksInvalid: {
    message: '{{path}}, ligne {{line}} : {{cause}}',
    fix: 'Corrigez cette ligne, puis relancez les tests.',
  },
  noChecks: {
    message: 'La compétence {{name}} n’a aucun test.',
    fix: 'Ajoutez-en dans son fichier {{file}}.',
  },
  checksStopped: { message: 'L’opération a été arrêtée, et rien n’a été conservé.', fix: '' },
  checksRunning: { message: 'C’est déjà en cours.', fix: 'Attendez la fin, ou arrêtez l’opération.' },
  skillTooLargeToTest: {
    message: 'La compétence {{name}} dépasse la limite de {{mebibytes}} Mio d’une copie temporaire.',
    fix: 'Déplacez ses gros fichiers.',
  },
  scratchInsideHome: {
    message:
      'Le dossier temporaire {{path}} se trouve dans le dossier Hermes ou dans un dossier de compétences.',
    fix: 'Faites pointer TMPDIR ailleurs.',
  },
  outsideScratch: {
    message: '{{path}} est hors du dossier permis pour cette exécution.',
    fix: 'Restez dans le dossier de travail.',
  },
  commandNamesHome: {
    message: 'La commande nomme {{path}}, auquel cette exécution ne peut pas toucher.',
    fix: 'Restez dans le dossier de travail.',
  },
  draftNoAnswer: {
    message:
      'Cette conversation ne contient aucune réponse terminée : aucune procédure n’a encore été exécutée.',
    fix: 'Menez la tâche à son terme, puis enregistrez-la.',
  },
  draftNothingWorked: {
    message: 'Tous les appels d’outil de cette conversation ont échoué : aucune procédure n’a abouti.',
    fix: 'Faites-la fonctionner une fois, puis enregistrez-la.',
  },
  draftDeclined: {
    message: 'Le modèle n’a trouvé ici aucune procédure menée à bien : {{reason}}',
    fix: 'Une procédure mérite d’être enregistrée une fois qu’elle a fonctionné.',
  },
  draftGivesAnswer: {
    message: 'La procédure ou le prompt du test contient tous les textes attendus.',
    fix: 'Retirez les résultats des deux.',
  },
  draftUnchanged: { message: 'La compétence {{name}} dit déjà tout cela.', fix: '' },
}
