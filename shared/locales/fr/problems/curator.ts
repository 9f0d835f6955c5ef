export const curatorProblems = {
  usageCorrupt: {
    message: '{{path}} est endommagé : les compteurs d’utilisation et les protections sont illisibles.',
    fix: 'Réparez-le. Sinon, la prochaine utilisation d’une compétence le mettra de côté et en créera un autre.',
  },
  usageSetAside: {
    message:
      'Un fichier d’utilisation endommagé a été mis de côté sous {{path}}. Les compteurs sont repartis de zéro et les compétences ont perdu leur protection.',
    fix: 'Protégez-les de nouveau ou copiez-en ce qu’il vous faut, puis supprimez-le.',
  },
  jsonCorrupt: {
    message: '{{path}} n’est pas du JSON valide.',
    fix: 'Réparez-le ou déplacez-le.',
  },
  curatorDisabled: {
    message: 'Le conservateur est désactivé dans config.yaml.',
    fix: 'Activez-le avec : talaria config set curator.enabled on',
  },
  notArchived: {
    message: 'L’archive ne contient aucune compétence nommée « {{name}} ».',
    fix: 'Consultez son contenu avec : talaria curator status',
  },
  archiveExempt: {
    message: 'Le conservateur ne touche plus à la compétence « {{name}} ». {{reason}}.',
    fix: 'Rejetez cette écriture, ou archivez la compétence vous-même.',
  },
  archiveNotDue: {
    message: 'La compétence « {{name}} » n’est plus inactive depuis assez longtemps pour être archivée.',
    fix: 'Rejetez cette écriture, ou archivez la compétence vous-même.',
  },
  restoreTaken: {
    message:
      'La compétence archivée « {{name}} » ne peut pas revenir, car {{path}} a pris son nom ou sa place.',
    fix: 'Archivez, renommez ou déplacez d’abord ce dossier.',
  },
  skillBundled: {
    message:
      'La compétence « {{name}} » est fournie avec Hermes : seul curator.prune_builtins décide si elle vieillit.',
    fix: 'Modifiez ce réglage pour toutes les compétences fournies, ou protégez ou archivez celle-ci.',
  },
  archiveNotOurs: {
    message:
      'La compétence « {{name}} » se trouve dans {{path}}, hors du profil : le conservateur et l’archive n’y touchent pas.',
    fix: 'Désactivez-la plutôt.',
  },
}
