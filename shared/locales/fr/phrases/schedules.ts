export const schedulesPhrases = {
  everyMinute: 'Toutes les minutes',
  everyHour: 'Toutes les heures',
  everyDay: 'Toutes les 24 heures',
  everyFewMinutes: 'Toutes les {{amount, number}} minutes',
  everyFewHours: 'Toutes les {{amount, number}} heures',
  everyFewDays: 'Tous les {{amount, number}} jours',
  onceAt: 'Une fois, le {{time}}',
  jobFailed: 'La planification « {{name}} » a échoué',
  jobRan: '{{id}} s’est exécutée, dans la session {{session}}.',
  jobLeft: '{{id}} est laissée à Hermes : {{reason}}',
  schedulerStuck: 'Les planifications ne peuvent pas s’exécuter',
}
