export const workProblems = {
  tooManyProcesses: {
    message: '{{most}} commandes tournent déjà en arrière-plan.',
    fix: 'Arrêtez-en une d’abord.',
  },
  processUnknown: {
    message: 'Cette session n’a pas de processus « {{id}} ».',
    fix: 'Listez les processus. Aucun ne survit à un redémarrage de l’application.',
  },
  processTakesNoInput: {
    message: 'L’entrée de {{id}} est fermée.',
    fix: 'Relancez la commande avec background à true.',
  },
  modelSeesNoImage: {
    message: '{{model}} ne peut pas regarder d’images.',
    fix: 'Choisissez un autre modèle, ou nommez-en un sous auxiliary.vision.',
  },
  notForSubAgent: {
    message: 'Un sous-agent ne peut pas utiliser {{name}}.',
    fix: 'Indiquez dans le rapport ce qu’il faut.',
  },
  subAgentTimedOut: {
    message: 'Le sous-agent a été arrêté après {{seconds}} s.',
    fix: 'Confiez-lui moins, ou augmentez delegation.child_timeout_seconds.',
  },
  jobNeedsUser: {
    message: 'Non modifié : une planification ne change qu’avec votre accord, et personne ne peut répondre.',
    fix: 'Modifiez-la dans Planifications, ou avec talaria cron.',
  },
  jobFieldUnsupported: {
    message: 'Talaria ne peut pas exécuter une tâche avec {{field}}.',
    fix: 'Omettez ce champ. Les résultats sont gardés dans Planifications.',
  },
  jobIsPaused: { message: '{{name}} est en pause.', fix: 'Reprenez-la d’abord.' },
  personalityUnknown: {
    message: 'Aucune personnalité ne s’appelle {{name}}.',
    fix: 'Choisissez parmi : {{names}}',
  },
  quickCommandTimedOut: {
    message: 'La commande a été arrêtée après {{seconds}} s.',
    fix: 'Demandez à l’agent d’exécuter les plus longues.',
  },
  quickCommandMisformed: {
    message: 'quick_commands.{{name}} est incomplet.',
    fix: 'Donnez-lui type: exec et command, ou type: alias et target.',
  },
  filesLeft: {
    message:
      'Laissés tels quels, car les mêmes lignes ont changé depuis ou aucune copie n’existe : {{files}}',
    fix: 'Modifiez-les à la main, ou demandez-le à l’agent.',
  },
  skillLacksTools: {
    message: 'La compétence {{name}} cite des outils que Talaria n’a pas : {{tools}}.',
    fix: 'L’agent en est informé. Un serveur MCP peut les remplacer, comme @playwright/mcp pour un navigateur.',
  },
}
