export const fileProblems = {
  attachmentKind: {
    message:
      '{{name}} n’est ni du texte, ni un PDF, ni un fichier Word ou Excel, ni une image PNG, JPEG, GIF ou WebP.',
    fix: 'Convertissez-le ou donnez son chemin à l’agent.',
  },
  attachmentUnreadable: {
    message: 'Impossible de lire {{name}}.',
    fix: 'Si c’est un dossier, joignez les fichiers qu’il contient.',
  },
  documentUnreadable: {
    message: 'Impossible de lire {{name}} comme {{kind}} ({{cause}}).',
    fix: 'S’il est protégé par un mot de passe ou endommagé, enregistrez-en une copie simple.',
  },
  documentSlow: {
    message: 'La conversion de {{name}} n’était pas finie après {{seconds}} secondes.',
    fix: 'Découpez-le en fichiers plus petits.',
  },
  documentHasNoText: {
    message: '{{name}} ne contient pas de texte. C’est peut-être un scan.',
    fix: 'Convertissez ses pages en images ou passez-le à l’OCR.',
  },
  lineHasBadBytes: {
    message:
      'Une ligne à modifier dans {{path}} contient des octets qui ne sont pas du {{encoding}} et seraient perdus. Rien n’a été écrit.',
    fix: 'Laissez cette ligne telle quelle ou remplacez son � par le bon caractère.',
  },
  changedSinceRead: {
    message: '{{path}} a changé depuis sa lecture. Rien n’a été écrit.',
    fix: 'Relisez-le et conservez ce qui a été ajouté.',
  },
  lineNumbersLeftIn: {
    message: 'Le texte contient encore les numéros de ligne de read_file. Rien n’a été écrit.',
    fix: 'Envoyez-le sans le « 12| » devant chaque ligne.',
  },
  patchNearMiss: {
    message:
      'Le texte à remplacer n’est pas dans {{file}}. Le plus proche, à partir de la ligne {{from}}, est :\n{{text}}\n',
    fix: 'Citez-le exactement si c’est bien celui-là.',
  },
  fileIsImage: {
    message: '{{path}} est une image.',
    fix: 'Regardez-la avec vision_analyze, si cet outil est disponible.',
  },
  fileNotImage: {
    message: '{{path}} n’est pas une image PNG, JPEG, GIF ou WebP.',
    fix: 'Convertissez-la d’abord.',
  },
  modelSeesNoImages: {
    message: '{{model}} ne peut pas voir les images.',
    fix: 'L’utilisateur peut indiquer un modèle qui le peut sous auxiliary.vision dans config.yaml.',
  },
  changeNotKept: {
    message: '{{path}} était trop volumineux pour qu’une copie soit gardée : il est resté tel quel.',
    fix: 'Restaurez-le depuis le gestionnaire de versions ou une sauvegarde.',
  },
  fileInUse: {
    message: 'Impossible d’écrire {{path}} : un autre programme l’a ouvert, ou il est en lecture seule.',
    fix: 'Fermez-le, ou vérifiez ses droits, puis réessayez.',
  },
}
