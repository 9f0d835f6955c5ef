export const livingProblems = {
  undoMoved: {
    message: 'Cette entrée a depuis été déplacée vers {{file}} : rien n’a été annulé.',
    fix: 'Annulez d’abord le déplacement, ou supprimez-la là-bas.',
  },
  installNeedsReview: {
    message: 'Non installées, car chacune demande un examen : {{names}}.',
    fix: 'Cliquez sur son nom pour voir pourquoi.',
  },
  fileInUse: {
    message: 'Impossible d’écrire {{path}} : un autre programme l’a ouvert, ou il est en lecture seule.',
    fix: 'Fermez-le, ou vérifiez ses droits, puis réessayez.',
  },
}
