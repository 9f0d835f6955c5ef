export const notePhrases = {
  noteIsLike: 'Cela répète, ou remplace peut-être, cette note :',
  noteIsLikeThese: 'Cela répète ou remplace peut-être {{texts}}.',
  changeImport: 'Import dans {{file}} ({{entries, number}})',
  importKnown: 'Déjà connu.',
  doctorInNotes: 'C’est une note, qui accompagne les messages partageant ses mots : « {{text}} »',
  doctorNoteElsewhere: 'C’est une note pour {{folder}}, et cette session travaille ailleurs : « {{text}} »',
  doctorRecallOff: 'C’est une note, et talaria.auto_recall est désactivé.',
}
