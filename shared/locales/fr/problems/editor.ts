export const editorProblems = {
  editorDescriptionCut: {
    message: 'La description compte {{chars, number}} caractères, et l’index en montre {{limit, number}}.',
    fix: 'Dites d’abord quand utiliser la compétence.',
  },
  editorNameTaken: {
    message: 'Le nom « {{name}} » est déjà pris par {{path}}.',
    fix: 'Choisissez un autre nom.',
  },
  editorRenamed: {
    message: 'Cela renomme la compétence « {{old}} » ; son dossier garde son nom.',
    fix: 'Vérifiez les épingles et les planifications qui utilisent l’ancien nom.',
  },
  editorUnlisted: {
    message: 'L’agent n’est pas informé d’un fichier placé ici.',
    fix: 'Citez-le dans SKILL.md, ou placez-le sous : {{folders}}.',
  },
  editorFlagged: {
    message: 'L’analyse de sécurité signale cette ligne : {{reason}}',
    fix: '',
  },
  editorFileExists: {
    message: 'La compétence contient déjà {{file}}.',
    fix: 'Choisissez un autre chemin.',
  },
  editorFileName: {
    message: '« {{file}} » ne peut pas nommer un fichier de compétence.',
    fix: 'Évitez un second SKILL.md, les dossiers comme .git et les caractères que Windows refuse.',
  },
  editorMainStays: {
    message: 'SKILL.md ne peut être ni renommé ni supprimé.',
    fix: 'Supprimez plutôt toute la compétence.',
  },
  editorUnsettled: {
    message: 'Rien n’a été enregistré, car {{file}} est en conflit avec le disque.',
    fix: 'Choisissez quoi garder, puis enregistrez de nouveau.',
  },
  editorShadowed: {
    message:
      'Le nom « {{name}} » désigne la compétence de {{path}} : il ne permet pas de supprimer celle-ci.',
    fix: 'Donnez d’abord un autre nom à celle-ci.',
  },
  editorWithheld: {
    message: 'La compétence « {{name}} » ne peut pas être modifiée ici. {{reason}}.',
    fix: '',
  },
  editorTooMuchText: {
    message:
      'Les fichiers texte de la compétence dépassent {{mebibytes}} Mio au total : celui-ci n’a pas été chargé.',
    fix: 'Ouvrez-le dans un autre éditeur.',
  },
}
