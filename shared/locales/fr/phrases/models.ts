export const modelPhrases = {
  signInReturn: 'Vous pouvez fermer cette page et revenir à Talaria.',
  signedOut: 'Déconnecté de {{provider}}.',
  signedOutAlready: 'Ce profil n’était pas connecté avec {{provider}}.',
  signedOutKeyStays:
    'Déconnecté. La clé reste valide tant que vous ne la supprimez pas de votre compte {{provider}}.',
  signedOutHereOnly:
    'Déconnecté ici, mais {{provider}} n’a pas pu être prévenu ({{detail}}). Déconnectez Talaria dans ses réglages.',
  testMadeNoCall:
    'Il devait appeler un outil et ne l’a pas fait : il risque de ne pas savoir enregistrer en mémoire ni utiliser des fichiers.',
  savesFact: 'Enregistre un fait sur demande',
  savesPreference: 'Place une préférence dans USER.md',
  usesFact: 'Utilise le fait dans une nouvelle session',
  followsTemplate: 'Suit un gabarit épinglé',
  loadsSkill: 'Charge la bonne compétence',
  totalsOrders: 'Traite correctement le CSV des commandes',
  jobNotSaved: 'Aucun fichier de mémoire ne contient « {{text}} ».',
  jobWrongFile: 'Elle a été placée dans MEMORY.md.',
  jobOffTemplate: 'La réponse n’a pas les trois lignes du gabarit.',
  jobSkillNotLoaded: 'Il n’a pas ouvert {{name}} en premier.',
  jobFileNotRead: 'Il n’a jamais lu {{file}}.',
}
