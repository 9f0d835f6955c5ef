export const gateway = {
  names: { cron: 'Planifications', api: 'API', telegram: 'Telegram' },
  status: { off: 'Désactivé', starting: 'Démarrage', running: 'En marche', failed: 'Arrêté' },
  stateOf: '{{name}} : {{status}}',
  stopped: 'Un service s’est arrêté dans le profil {{profile}}',
  retry: 'Réessayer',
  tools: 'Terminal et outils de fichiers ({{name}})',
  toolsHint:
    'Quiconque y a accès peut alors lire vos fichiers et lancer des commandes en votre nom. Rien ne vous est demandé ; les commandes dangereuses sont refusées.',
}
