export const noteProblems = {
  noteTooLong: {
    message: '« {{text}} » dépasse la limite d’une note, {{limit, number}} caractères.',
    fix: 'Scindez-la, ou faites-en une compétence.',
  },
  noteGone: { message: 'Cette note a été modifiée ou supprimée depuis.', fix: 'Voyez Mémoire → Notes.' },
  folderOnlyForNotes: {
    message: 'Seule une note peut être limitée à un dossier.',
    fix: 'Utilisez la cible notes, ou omettez le dossier.',
  },
  importEmpty: {
    message: '{{name}} ne contient rien à importer.',
    fix: 'Donnez une liste, ou des entrées séparées par des lignes §.',
  },
  importTooMany: {
    message: '{{name}} a plus de {{limit, number}} entrées.',
    fix: 'Importez-le en plusieurs fois.',
  },
  descriptionHasHash: {
    message:
      'Dans {{path}}, ligne {{line}}, YAML prend le # pour un commentaire. Talaria lit toute la description, mais Hermes la coupe là.',
    fix: 'Mettez la description entre guillemets.',
  },
  fenceIndented: {
    message:
      'Dans {{path}}, ligne {{line}}, le --- final est précédé d’une espace. Talaria le lit comme prévu, mais pas Hermes.',
    fix: 'Retirez l’espace.',
  },
  importNotText: {
    message: '{{name}} n’est pas un fichier texte.',
    fix: 'Enregistrez-le en texte, ou collez son contenu.',
  },
}
