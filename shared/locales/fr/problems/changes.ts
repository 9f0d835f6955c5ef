export const changeProblems = {
  overLimit: {
    message:
      '{{file}} serait trop long de {{over, number}} : {{chars, number}} caractères sur {{limit, number}}.',
    fix: 'Raccourcissez ce texte, ou bien raccourcissez ou supprimez une autre entrée.',
  },
  eraseTooShort: {
    message: 'Le texte est trop court pour être effacé : il serait retiré de partout.',
    fix: 'Saisissez au moins trois caractères.',
  },
  entryEmpty: { message: 'L’entrée est vide.', fix: 'Saisissez du texte.' },
  entrySplits: {
    message: '« {{text}} » a une ligne ne contenant que § et serait donc lu comme deux entrées.',
    fix: 'Supprimez cette ligne, ou enregistrez chaque partie dans sa propre entrée.',
  },
  textDamaged: {
    message: 'Le texte contient des caractères endommagés (U+FFFD, U+FEFF, NUL ou une paire incomplète).',
    fix: 'Retapez ce passage, ou copiez-le de nouveau depuis sa source.',
  },
  entryNotFound: {
    message: 'Aucune entrée de {{file}} ne contient « {{text}} ».',
    fix: 'Citez un passage exact d’une entrée.',
  },
  entryAmbiguous: {
    message: '« {{text}} » figure dans plusieurs entrées de {{file}} : {{matches}}.',
    fix: 'Citez un passage plus long de l’entrée voulue.',
  },
  entryChanged: {
    message: 'L’entrée « {{text}} » de {{file}} a été modifiée ou supprimée entre-temps.',
    fix: 'Comparez avec le contenu actuel.',
  },
  orderChanged: {
    message: 'Les entrées de {{file}} ont été réordonnées entre-temps.',
    fix: 'Comparez avec le contenu actuel.',
  },
  batchEmpties: {
    message: 'Ces opérations videraient {{file}}.',
    fix: 'Si c’est voulu, supprimez les entrées une par une.',
  },
  scanRefused: {
    message: 'L’analyse de sécurité a refusé ce texte. {{reason}}.',
    fix: 'Formulez-le comme un simple fait. Sinon, l’utilisateur peut l’ajouter dans la vue Mémoire.',
  },
  entriesWithheld: {
    message:
      'L’analyse de sécurité a exclu de cette session {{entries}} des entrées de {{file}}. Rien n’a été supprimé du disque.',
    fix: 'Examinez-les dans la vue Mémoire.',
  },
  memoryDisabled: {
    message: '{{file}} est désactivé dans ce profil.',
    fix: 'L’utilisateur peut l’activer avec memory.{{key}}.',
  },
  memoryIgnored: {
    message: 'Cette session a été ouverte avec --ignore-rules et n’a donc pas de mémoire.',
    fix: '',
  },
  memoryGaveUp: {
    message: 'L’enregistrement en mémoire a échoué {{tries}} fois pendant ce tour et n’a pas été retenté.',
    fix: 'Ce qui ne tenait pas a été mis de côté dans la vue Mémoire.',
  },

  fieldMissing: { message: 'Il manque « {{field}} ».', fix: '' },
  fieldInvalid: { message: '« {{field}} » n’est pas valide : {{cause}}.', fix: '' },
  recordSyntax: {
    message: '{{path}} n’est pas un enregistrement JSON complet ({{cause}}).',
    fix: 'Rejetez-le ou corrigez le fichier.',
  },
  recordId: {
    message: 'L’identifiant contenu dans {{path}} ne correspond pas au nom du fichier.',
    fix: 'Rejetez l’écriture ou corrigez le fichier.',
  },
  nothingToChange: { message: 'C’est déjà le cas ; cela ne changerait rien.', fix: '' },
  pendingGone: {
    message: 'Aucune écriture en attente n’a l’identifiant {{id}}.',
    fix: 'Elle a peut-être déjà été approuvée ou rejetée, ici ou dans Hermes.',
  },
  choiceNeedsReview: {
    message: 'Vous avez décoché une partie de {{id}}, et le reste doit être revu.',
    fix: 'Ouvrez cette écriture seule dans Approbations.',
  },
  reviewOutdated: {
    message:
      'Les fichiers ont changé depuis l’affichage de cette écriture, qui aurait maintenant un autre effet. Rien n’a été appliqué.',
    fix: 'Examinez-la de nouveau.',
  },
  revisionEmpty: {
    message: 'Ainsi modifiée, cette écriture ne change rien.',
    fix: 'Gardez-en une partie ou rejetez-la.',
  },
  rejectionGone: { message: 'Ce rejet a déjà été annulé.', fix: '' },

  changeMissing: { message: 'L’historique ne contient pas de modification {{id}}.', fix: '' },
  alreadyUndone: {
    message: 'La modification {{id}} est déjà annulée.',
    fix: 'Pour la rétablir, annulez son annulation.',
  },
  laterEditCollides: {
    message: 'Le même passage de {{file}} a été modifié entre-temps.',
    fix: 'Comparez avec le contenu actuel.',
  },
  undoCollides: {
    message: 'Cette annulation ferait perdre une modification plus récente. {{cause}}',
    fix: 'Annulez d’abord la plus récente, ou corrigez à la main. Rien n’a été modifié.',
  },
  actionUnknown: {
    message: 'L’action {{action}} est inconnue.',
    fix: 'Utilisez l’une de celles-ci : {{valid}}.',
  },
  targetsDiffer: {
    message: 'Les opérations désignent des cibles différentes : rien n’a été enregistré.',
    fix: 'Faites un appel par cible.',
  },
  undoNotCopied: {
    message:
      'Talaria n’a pas de copie de ces fichiers tels qu’ils étaient : cette modification ne peut pas être annulée.',
    fix: 'Un fichier de plus de 8 Mio n’est jamais copié. Pour les autres, augmentez talaria.skill_copy_mb.',
  },
  undoMoved: {
    message: 'Cette entrée a depuis été déplacée vers {{file}} : rien n’a été annulé.',
    fix: 'Annulez d’abord le déplacement, ou supprimez-la là-bas.',
  },
}
