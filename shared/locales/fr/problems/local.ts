export const localProblems = {
  sourceInvalid: {
    message: '« {{name}} » ne désigne pas un fichier GGUF sur Hugging Face.',
    fix: 'Donnez le lien d’un fichier .gguf, owner/repo/file.gguf, ou l’un de ces noms : {{known}}.',
  },
  sourceSplit: {
    message: '{{file}} n’est qu’un morceau d’un modèle découpé en plusieurs fichiers.',
    fix: 'Choisissez une version en un seul fichier.',
  },
  hubAddressInvalid: {
    message: 'HF_ENDPOINT n’est pas une simple adresse http ou https.',
    fix: 'Indiquez-la sans mot de passe ni paramètres, ou retirez-la.',
  },
  hubNotFound: {
    message: '{{hub}} n’a pas de fichier public {{name}}.',
    fix: 'Vérifiez l’orthographe, majuscules comprises, ou choisissez un autre modèle.',
  },
  hubRefused: {
    message: '{{hub}} a refusé de fournir {{name}} (HTTP {{status}}).',
    fix: 'Il exige peut-être une connexion, ou ce réseau le bloque. Téléchargez-le dans un navigateur, puis choisissez le fichier.',
  },
  hubUnverifiable: {
    message:
      '{{hub}} ne donne pas la taille, la révision et le SHA-256 de {{name}} : invérifiable, il n’a pas été téléchargé.',
    fix: 'Vérifiez HF_ENDPOINT et le proxy éventuel, ou téléchargez-le vous-même et choisissez le fichier.',
  },
  hubInsecure: {
    message: 'Le téléchargement a été redirigé vers {{url}}, qui n’est pas chiffré.',
    fix: 'Vérifiez HF_ENDPOINT et le proxy éventuel.',
  },
  hubUnreachable: {
    message: 'Le téléchargement depuis {{hub}} a échoué après plusieurs essais : {{detail}}.',
    fix: 'Vérifiez la connexion et réessayez. Ce qui est déjà arrivé est conservé.',
  },
  downloadNoRoom: {
    message: 'Le téléchargement demande {{needed}} dans {{path}}, où il ne reste que {{free}}.',
    fix: 'Libérez de l’espace, choisissez un modèle plus petit, ou faites pointer TALARIA_MODELS_DIR vers un autre disque.',
  },
  downloadBusy: {
    message: '{{file}} est en cours de téléchargement dans une autre fenêtre ou un autre terminal.',
    fix: 'Attendez la fin, ou arrêtez-le là-bas.',
  },
  downloadNameTaken: {
    message: '{{path}} existe déjà, et diffère du fichier proposé. Il n’a pas été modifié.',
    fix: 'Pour le remplacer, supprimez d’abord {{file}}, dans les Réglages ou avec : talaria model remove',
  },
  downloadCorrupt: {
    message: 'Ce qui a été reçu pour {{file}} ne correspond pas au SHA-256 annoncé, et a été supprimé.',
    fix: 'Téléchargez-le à nouveau. Si cela se répète, un proxy ou le disque l’abîme peut-être.',
  },
  downloadStopped: {
    message: 'Le téléchargement de {{file}} a été arrêté.',
    fix: 'Ce qui est déjà arrivé est conservé : relancez le téléchargement pour reprendre.',
  },
  localNotDownloaded: {
    message: '{{name}} n’est pas encore téléchargé.',
    fix: 'Obtenez-le avec : talaria model download {{name}}',
  },
  localAbsent: {
    message: 'Il n’y a pas de modèle « {{name}} » dans {{folder}}.',
    fix: 'Voyez ce qui s’y trouve avec : talaria model list',
  },
  removeOutside: {
    message: '{{path}} n’est pas dans {{folder}}, et n’a donc pas été supprimé.',
    fix: 'Talaria ne supprime que dans son dossier de modèles. Pour ne plus utiliser ce fichier : talaria model use --off',
  },
}
