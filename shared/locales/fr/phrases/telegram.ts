export const telegramPhrases = {
  telegramWelcome:
    'Voici votre agent Talaria. Écrivez-lui, ou envoyez une photo ou un fichier texte. /help liste les commandes.',
  telegramNew: 'Votre prochain message ouvre une nouvelle session.',
  telegramLapsed:
    'Cette discussion est restée inactive plus de {{minutes, number}} min : voici une nouvelle session.',
  telegramSessionGone: 'La session de cette discussion a été supprimée : en voici une nouvelle.',
  telegramBusy: 'Cette session est occupée par un tour ailleurs. Votre message attend ; /stop le retire.',
  telegramStopped: 'Arrêté.',
  telegramNothingRuns: 'Rien n’est en cours.',
  telegramSkipped: 'Un message en attente a été retiré par /stop.',
  telegramNoWords: 'Terminé, sans rien à ajouter.',
  telegramInterrupted:
    'Talaria a été arrêté pendant qu’il traitait votre message, et n’a pas pu finir. Renvoyez-le.',
  telegramDecisionInterrupted:
    'Talaria a été arrêté pendant votre décision, et ne l’a pas répétée. Voyez ce qui attend encore avec /{{subsystem}}.',
  telegramInDoubt:
    'Talaria a été arrêté pendant l’envoi d’un message ici. Si une réponse manque ou est incomplète, lisez-la dans la fenêtre ou redemandez-la.',
  telegramModel:
    'Cette discussion utilise {{model}} ({{provider}}). Pour en changer : /model NAME [--provider ID]',
  telegramReviewed: 'Après une relecture de cette discussion en arrière-plan :',
  telegramReviewHow: 'Pour l’examiner, envoyez l’une de ces commandes :',
  telegramChecksFailed: 'Elle a échoué à ses propres vérifications :',
  telegramFinding: 'Attention : {{reason}}',
  telegramUsage: '{{file}} : {{before, number}} → {{after, number}} caractères sur {{limit, number}}',
  telegramDiffAsFile: 'Le diff est trop long pour un message. Il est en entier dans le fichier ci-dessous.',
  telegramFileRefused:
    'Telegram a refusé le fichier. Examinez cette écriture dans la fenêtre ou en ligne de commande.',
  telegramAboutStop: 'Arrêter le tour et retirer les messages en attente',
  telegramAboutMemory: 'Examiner les écritures en attente dans la mémoire',
  telegramAboutSkills: 'Examiner les écritures en attente dans les compétences',
  telegramStranger:
    'Utilisateur {{id}} ignoré : il n’est pas dans la liste des personnes autorisées. Pour l’admettre, ajoutez cet identifiant à TELEGRAM_ALLOWED_USERS.',
}
