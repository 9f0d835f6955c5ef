export const installProblems = {
  installUrl: {
    message: '« {{url}} » n’est pas une URL git.',
    fix: 'Utilisez https://hôte/propriétaire/dépôt, ssh://… ou git@hôte:propriétaire/dépôt.',
  },
  installUrlSecret: {
    message: 'L’URL contient un identifiant ou un mot de passe, qui resterait dans l’historique.',
    fix: 'Retirez-le, et utilisez le gestionnaire d’identifiants de git ou une clé SSH.',
  },
  installUrlPlain: {
    message: '{{url}} n’est pas chiffré : la compétence pourrait être modifiée en chemin.',
    fix: 'Utilisez son adresse https ou ssh.',
  },
  installUrlLocal: {
    message: 'C’est un emplacement de cet ordinateur, pas une URL.',
    fix: 'Utilisez « Choisir un dossier ».',
  },
  installRef: {
    message: '« {{ref}} » ne peut désigner ni branche, ni étiquette, ni commit.',
    fix: 'Vérifiez ce qui suit le #.',
  },
  installNoGit: {
    message: 'Git n’est pas installé, ou absent du PATH.',
    fix: 'Installez git, ou téléchargez la compétence et installez-la depuis son dossier.',
  },
  installGitFailed: {
    message: 'Git n’a pas pu récupérer {{url}} : {{cause}}.',
    fix: 'Vérifiez l’adresse et la référence. Un dépôt privé demande un gestionnaire d’identifiants ou une clé SSH qui fonctionne sans invite.',
  },
  installTimeout: {
    message: 'La récupération de {{url}} a dépassé {{seconds}} secondes.',
    fix: 'Réessayez, ou clonez le dépôt et installez depuis le dossier.',
  },
  installTooLarge: {
    message: '{{url}} dépasse {{mebibytes}} Mio.',
    fix: 'Clonez le dépôt et installez depuis le dossier de la compétence.',
  },
  installTooWide: {
    message: '{{path}} contient plus de {{limit, number}} dossiers.',
    fix: 'Indiquez le dossier de la compétence.',
  },
  installFolderMissing: {
    message: 'Aucun dossier à l’emplacement {{path}}.',
    fix: 'Vérifiez le chemin. Une URL git commence par https://, ssh:// ou git@.',
  },
  installPathMissing: {
    message: '{{source}} n’a pas de dossier {{folder}}.',
    fix: 'Si la compétence a été déplacée, installez-la depuis l’URL du dépôt.',
  },
  installNoSkills: {
    message: 'Aucune compétence dans {{source}}.',
    fix: 'Une compétence est un dossier qui contient un fichier SKILL.md.',
  },
  installNotOffered: {
    message: '{{source}} ne contient aucune compétence nommée {{name}}.',
    fix: 'Indiquez-en une de la liste.',
  },
  installNoSource: {
    message: 'Talaria n’a pas installé {{name}} et en ignore donc la source.',
    fix: 'Installez-la une fois depuis son dossier ou son URL ; elle pourra ensuite être mise à jour.',
  },
  installOriginDamaged: {
    message: '{{path}}, qui indique la source de la compétence, est endommagé.',
    fix: 'Réinstallez la compétence depuis sa source.',
  },
  installDangerous: {
    message: 'L’analyse juge {{name}} dangereuse : elle n’a pas été installée.',
    fix: 'Lisez les constats. Si vous lui faites confiance, vous pouvez passer outre à ceux qui citent son texte.',
  },
  installCaution: {
    message: 'L’analyse recommande la prudence pour {{name}} : rien n’a été modifié.',
    fix: 'Lisez les constats. Pour les accepter, ajoutez --force.',
  },
  installOverwrites: {
    message: '{{name}} est déjà installée dans {{path}} : rien n’a été modifié.',
    fix: 'Lisez les différences. Pour les appliquer, ajoutez --yes.',
  },
  installDeclined: {
    message: 'Rien n’a été modifié.',
    fix: '',
  },
  installChanged: {
    message: '{{name}} a changé sur cet ordinateur depuis l’aperçu : rien n’a été écrit.',
    fix: 'Lisez le nouvel aperçu et réessayez.',
  },
  installClosed: {
    message: 'La source n’est plus ouverte.',
    fix: 'Recommencez l’installation.',
  },
  installRenamed: {
    message: 'À sa source, {{name}} s’appelle désormais {{renamed}}.',
    fix: 'Installez-la comme nouvelle compétence, puis supprimez l’ancienne.',
  },
  installAmbiguous: {
    message: 'Plusieurs compétences s’appellent déjà {{name}} : {{refs}}.',
    fix: 'N’en gardez d’abord qu’une sous ce nom.',
  },
  installOverLink: {
    message: '{{path}} est un lien, et l’installation modifierait sa cible.',
    fix: 'Supprimez d’abord le lien.',
  },
  installFolderTaken: {
    message: '{{path}} contient déjà autre chose.',
    fix: 'Installez la compétence dans une autre catégorie.',
  },
  installNamesake: {
    message: '{{path}} s’appelle aussi {{name}}.',
    fix: 'Une seule des deux sera chargée : celle du projet d’abord, puis celle du profil, puis l’externe.',
  },
  installStays: {
    message: 'La compétence reste dans {{path}}.',
    fix: 'La catégorie ne vaut que pour une nouvelle compétence.',
  },
  installHoldsOthers: {
    message: 'Son dossier contient d’autres compétences, installées avec elle : {{files}}.',
    fix: 'Elles ont été analysées avec elle et peuvent se charger sous leur propre nom.',
  },
  installIgnored: {
    message: 'Laissés de côté, car ignorés par git ou privés : {{files}}.',
    fix: 'Si la compétence en a besoin, ajoutez-les après l’installation.',
  },
  overruleOutdated: {
    message: 'Ce n’est pas le texte que l’analyse signale à présent : rien n’a été autorisé.',
    fix: 'Relisez les constats.',
  },
  overruleNothing: {
    message: 'L’analyse n’a sur {{path}} aucun constat auquel passer outre.',
    fix: 'Pour voir ce qu’elle écarte dans un dossier, lancez-y : talaria overrule',
  },
  installNeedsReview: {
    message: 'Non installées, car chacune demande un examen : {{names}}.',
    fix: 'Cliquez sur son nom pour voir pourquoi.',
  },
}
