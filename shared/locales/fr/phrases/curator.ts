export const curatorPhrases = {
  changeArchiveSkill: 'Archiver la compétence {{name}}',
  changeRestoreSkill: 'Restaurer la compétence {{name}}',
  exemptElsewhere: 'Hors du dossier de compétences du profil',
  exemptProtected: 'Protégée',
  exemptInstalled: 'Installée',
  exemptBundled: 'Fournie avec Hermes',
  exemptYours: 'Écrite par vous, ou à votre demande',
  exemptScheduled: 'Une tâche planifiée la nomme',
  exemptPinned: 'Épinglée',
  exemptSharedName: 'Une autre compétence porte le même nom',
}
