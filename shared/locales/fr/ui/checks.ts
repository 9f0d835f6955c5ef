export const checks = {
  title: 'Tests',
  hint: 'Aucun test. Ajoutez-en dans {{file}} pour tester cette compétence avec chaque modèle.',
  run: 'Lancer les tests',
  runWith: 'Relancer avec {{model}}',
  stop: 'Arrêter',
  starting: 'Démarrage…',
  progress: 'Test {{position}} sur {{total}} : {{name}}',
  notRun:
    'Pas encore lancés. Les tests tournent dans une copie temporaire, où les commandes s’exécutent sans confirmation.',
  results: 'Résultats par modèle',
  prompt: 'Prompt',
  files: 'Fichiers d’entrée',
  expect: 'La réponse doit dire',
  forbid: 'Elle ne doit pas dire',
  unchanged: 'Doit rester inchangé',
  answer: 'Réponse',
  noAnswer: 'Il n’y en a pas eu.',
  passed: 'Réussi',
  failed: 'Échoué',
  outdated: 'Périmé',
  outdatedHint: 'La compétence a changé depuis cette exécution.',
  score: 'Réussis : {{passed}} sur {{total}}',
  cost: '{{tokens, number}} jetons · {{seconds, number}} s',
  offer: {
    text_one: '{{names}} a été testée avec un autre modèle, mais n’a pas de résultat à jour avec {{model}}.',
    text_other:
      '{{names}} ont été testées avec un autre modèle, mais n’ont pas de résultat à jour avec {{model}}.',
    more: '{{value, number}} de plus',
    rerun: 'Relancer les tests',
    running: 'Test de {{name}} avec {{model}}…',
    passed: 'Réussi avec {{model}} : {{names}}.',
    failed: 'Échec avec {{model}} : {{names}}.',
    show: 'Voir les résultats',
  },
  draft: {
    title: 'Enregistrer comme compétence',
    about:
      'Le modèle rédige une compétence à partir de cette conversation, avec son critère de réussite et, si possible, un test. Le test tourne dans une copie temporaire, où les commandes s’exécutent sans confirmation. Le brouillon attend ensuite dans Approbations : rien n’est enregistré sans votre accord.',
    estimate:
      'La rédaction renvoie la conversation : environ {{tokens, number}} jetons, peut-être en cache chez le fournisseur. Le test coûte un tour de plus.',
    start: 'Rédiger la compétence',
    drafting: 'Rédaction de la compétence…',
    done: 'Brouillon {{name}} prêt : {{tokens, number}} jetons, dont {{cached, number}} en cache.',
  },
  mark: {
    passed: 'Test réussi',
    failed: 'Test échoué',
    unchecked: 'Non testé',
    passedText: 'Ce brouillon a réussi son test dans une copie temporaire.',
    failedText: 'Ce brouillon a échoué à son test. Il n’est enregistré que si vous le décidez expressément.',
    uncheckedText: 'Aucun test n’a été lancé sur ce brouillon.',
    saveAnyway: 'Enregistrer quand même',
    skipped_one:
      '{{count, number}} brouillon a échoué à son test et sera ignoré. Ouvrez-le seul pour l’enregistrer quand même.',
    skipped_other:
      '{{count, number}} brouillons ont échoué à leur test et seront ignorés. Ouvrez-en un seul pour l’enregistrer quand même.',
  },
}
