export const upkeepProblems = {
  commandUsage: { message: 'Cette commande ne s’utilise pas ainsi.', fix: 'Syntaxe : {{usage}}' },
  notApplied: { message: 'L’écriture {{id}} n’a pas été appliquée. {{cause}}', fix: '' },
  someNotApplied: {
    message:
      'Appliquées : {{applied, number}}. Non appliquées et toujours en attente : {{failed, number}}. {{cause}}',
    fix: '',
  },
  skillGone: { message: 'Cette compétence a été déplacée ou supprimée.', fix: '' },
  nothingToTidy: {
    message: '{{file}} n’a aucune entrée à raccourcir.',
    fix: 'Raccourcissez le fait mis de côté ou augmentez la limite.',
  },
  answerMalformed: { message: 'Ce n’était pas du JSON au format demandé.', fix: '' },
  answerFreesNothing: { message: 'Elle ne libérait pas de place.', fix: '' },
  answerUnusable: {
    message: 'La réponse du modèle était inutilisable, à deux reprises. {{cause}}',
    fix: 'Rien n’a été modifié. Réessayez ou changez de modèle.',
  },
}
