export const checksPhrases = {
  checkKeyUnknown: '« {{key}} » n’est pas une clé ici. Les clés sont : {{known}}.',
  checkNeedsList: '« checks » doit être une liste de {{limit}} tests au plus, chacun avec un « prompt ».',
  checkNeedsSeconds: '« timeout » doit être un nombre de secondes positif, de {{limit, number}} au plus.',
  checkNeedsPrompt: 'Un test demande un « prompt » : le texte envoyé au modèle.',
  checkNeedsFiles:
    '« files » doit donner à chaque nom de fichier un texte, ou { from: un fichier de la compétence }.',
  checkNeedsText:
    '« {{key}} » attend du texte de 1 à {{limit, number}} caractères. Mettez entre guillemets un texte qui contient un deux-points.',
  checkNumberSplit: 'Entre crochets, la virgule coupe ce nombre en deux. Mettez-le entre guillemets.',
  checkPathOutside: '« {{file}} » n’est pas un simple chemin dans le dossier de travail.',
  checkPathTaken: '« {{file}} » entre en conflit avec un autre fichier d’entrée.',
  checkSourceMissing: 'La compétence n’a pas de fichier « {{file}} » à fournir en entrée.',
  checkNotAnInput: '« {{file}} » ne fait pas partie des fichiers de ce test.',
  checkCannotFail: 'Ce test ne peut jamais échouer. Donnez-lui « expect », « forbid » ou « unchanged ».',
  checkLacks: 'La réponse ne dit pas « {{text}} ».',
  checkLacksAny: 'La réponse ne dit ni « {{text}} » ni l’une de ses variantes.',
  checkSays: 'La réponse dit « {{text}} », ce qui est interdit.',
  checkFileChanged: '{{file}} a été modifié.',
  checkFileGone: '{{file}} a été supprimé.',
  checkHomeChanged: '{{file}}, dans le vrai dossier Hermes, a changé pendant le test.',
  checkTimedOut: 'Aucune réponse en {{seconds, number}} s.',
  checkUnfinished: 'Le modèle n’a pas terminé. {{cause}}',
  checkFailedFor: '{{name}} : {{reason}}',
  checkNoneDrafted: 'Le modèle n’a proposé aucun test pour cette procédure.',
  checkCouldNotRun: 'Le test n’a pas pu être lancé. {{cause}}',
  checkTooDangerous: 'Il n’a pas été lancé : l’analyse juge le brouillon dangereux.',
  checksFenced:
    'Les commandes ont tourné avec le dossier Hermes en lecture seule et ses clés masquées ({{tool}}).',
  checksWatched:
    'Ce système n’a pas pu mettre le dossier Hermes en lecture seule. Les commandes qui le nommaient ont été refusées, et ses fichiers de connaissances comparés avant et après.',
}
