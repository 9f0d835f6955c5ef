export const schedulesProblems = {
  scheduleUnknown: {
    message: '« {{text}} » n’est pas un horaire.',
    fix: 'Écrivez 30m ou « every 2h » pour répéter, « in 30m » ou 2030-01-31T09:00 pour une seule fois, ou une expression cron comme 0 9 * * 1-5.',
  },
  scheduleRange: { message: '« {{text}} » est hors limites.', fix: 'Indiquez entre une minute et cent ans.' },
  schedulePast: {
    message: '{{time}} est déjà passé dans le fuseau {{zone}}.',
    fix: 'Donnez une heure ultérieure à la planification.',
  },
  scheduleUnreadable: {
    message: 'Son horaire est incomplet, ou d’un type que Talaria ne connaît pas.',
    fix: 'Donnez-lui-en un nouveau.',
  },
  cronFields: {
    message: '« {{expr}} » n’a pas cinq champs.',
    fix: 'Écrivez minute, heure, jour, mois et jour de la semaine, comme 0 9 * * 1-5.',
  },
  cronField: {
    message: 'Dans « {{expr}} », Talaria et Hermes ne comprendraient pas tous deux « {{field}} ».',
    fix: 'Utilisez des nombres, noms, plages, listes et pas, comme */15 9-17 * * mon,fri.',
  },
  cronInvalid: {
    message: '« {{expr}} » n’est pas une expression cron valide ({{cause}}).',
    fix: 'Écrivez minute, heure, jour, mois et jour de la semaine, comme 0 9 * * 1-5.',
  },
  cronNever: {
    message: '« {{expr}} » désigne un jour qui n’existe pas.',
    fix: 'Vérifiez le jour et le mois.',
  },
  zoneUnknown: {
    message: '{{zone}} n’est pas un fuseau horaire.',
    fix: 'Utilisez un nom tel que Europe/Paris.',
  },
  zoneIgnored: {
    message: 'Le fuseau du profil, {{zone}}, est inconnu ; les planifications suivent donc {{used}}.',
    fix: 'Utilisez un nom tel que Europe/Paris.',
  },
  zoneNotShared: {
    message: 'Une expression cron ne peut pas avoir son propre fuseau : Hermes la lirait dans {{zone}}.',
    fix: 'Changez le fuseau du profil : talaria config set timezone ZONE',
  },
  repeatOnce: {
    message: 'Une exécution unique ne peut pas se répéter.',
    fix: 'Donnez-lui un intervalle ou une expression cron.',
  },
  repeatSpent: {
    message: 'Son nombre d’exécutions est déjà de {{completed, number}}.',
    fix: 'Indiquez une limite plus haute, ou aucune.',
  },
  jobsCorrupt: {
    message: '{{path}} n’est pas du JSON valide ({{cause}}).',
    fix: 'Corrigez-le ou déplacez-le. Talaria l’a laissé tel quel.',
  },
  jobsNotAList: {
    message: '{{path}} ne contient pas de liste de tâches.',
    fix: 'Corrigez-le ou déplacez-le. Talaria l’a laissé tel quel.',
  },
  jobsUnnamed: {
    message: 'Entrées de {{path}} sans identifiant propre utilisable : {{entries, number}}.',
    fix: 'Talaria les conserve, sans les afficher ni les exécuter.',
  },
  jobMissing: {
    message: 'Il n’y a pas de planification « {{name}} ».',
    fix: 'Pour les voir : talaria cron list',
  },
  jobAmbiguous: {
    message: 'Plusieurs planifications s’appellent « {{name}} ».',
    fix: 'Désignez-en une par son identifiant : {{ids}}.',
  },
  jobEmpty: {
    message: 'La planification n’a rien à faire.',
    fix: 'Donnez-lui une consigne ou une compétence.',
  },
  jobCompleted: {
    message: '« {{name}} » a fait sa dernière exécution.',
    fix: 'Donnez-lui un nouvel horaire pour la relancer.',
  },
  jobRunning: { message: '« {{name}} » est déjà en cours.', fix: 'Attendez la fin de cette exécution.' },
  tickBusy: {
    message: 'Un autre planificateur exécute les tâches arrivées à échéance.',
    fix: 'Réessayez dans un instant.',
  },
  jobStopped: { message: 'L’exécution a été arrêtée.', fix: '' },
  jobInterrupted: {
    message: 'Talaria s’est arrêté avant la fin de l’exécution. Elle n’est pas relancée.',
    fix: '',
  },
  jobTimedOut: {
    message: 'L’exécution a atteint sa limite de {{seconds, number}} s.',
    fix: 'Demandez moins, ou augmentez talaria.cron.timeout.',
  },
  jobNoAnswer: { message: 'Le modèle a terminé sans réponse.', fix: 'Sa session montre ce qu’il a fait.' },
  jobNeedsScript: {
    message: 'Elle lance un script, ce que Talaria ne fait pas.',
    fix: 'Elle ne s’exécute que si la passerelle de Hermes tourne.',
  },
  jobNeedsField: {
    message: 'Elle utilise {{field}}, que Talaria n’a pas.',
    fix: 'Elle ne s’exécute que si la passerelle de Hermes tourne.',
  },
  jobNeedsDelivery: {
    message: 'Elle envoie son résultat à {{targets}}, ce que Talaria ne fait pas.',
    fix: 'Elle ne s’exécute que si la passerelle de Hermes tourne.',
  },
  jobNeedsToolsets: {
    message: 'Elle demande des jeux d’outils que Talaria n’a pas : {{names}}.',
    fix: 'Elle ne s’exécute que si la passerelle de Hermes tourne.',
  },
  jobNeedsBackend: {
    message:
      'Les commandes du profil sont prévues pour {{backend}}, et Talaria les lancerait sur cette machine.',
    fix: 'Elle ne s’exécute que si la passerelle de Hermes tourne.',
  },
  jobNeedsBundle: {
    message: 'Elle charge le lot {{name}}, et Talaria n’a pas de lots de compétences.',
    fix: 'Elle ne s’exécute que si la passerelle de Hermes tourne.',
  },
  jobOtherScheduler: {
    message: 'Le profil confie ses planifications à {{name}} (cron.provider).',
    fix: 'Elle ne s’exécute que si la passerelle de Hermes tourne.',
  },
  jobNeedsSchedule: {
    message: 'Talaria ne peut pas dire quand elle s’exécute. {{cause}}',
    fix: 'Donnez-lui un autre horaire pour l’exécuter ici.',
  },
  jobNeedsModel: {
    message: 'Talaria ne peut pas utiliser son modèle. {{cause}}',
    fix: 'Configurez un modèle dans les Réglages, ou choisissez-en un autre pour cette planification.',
  },
  jobModelChanged: {
    message: 'Elle a été créée quand le modèle du profil était {{was}}, et utiliserait maintenant {{model}}.',
    fix: 'Modifiez-la et choisissez son modèle.',
  },
  onlyInHermes: {
    message: 'Talaria ne peut pas exécuter une tâche avec {{flag}}.',
    fix: 'Utilisez hermes cron pour cette tâche. Talaria l’affiche alors et la laisse à Hermes.',
  },
  outputNone: { message: '« {{name}} » n’a pas encore de résultat.', fix: '' },
  outputMissing: {
    message: 'Le résultat {{name}} est introuvable.',
    fix: 'Seuls les plus récents sont conservés.',
  },
}
