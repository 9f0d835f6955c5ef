export const knows = {
  title: 'Ce que sait cette session',
  titleNew: 'Ce que saura la session',
  tick: 'Les barres montrent l’état actuel du disque ; les repères, celui du début de la session.',
  ignoresRules: 'Cette session a été ouverte avec --ignore-rules et n’a pas de mémoire.',
  off: '{{file}} est désactivé.',
  unreadable: '{{file}} est illisible.',
  pinned: 'Compétences épinglées',
  nonePinned: 'Aucune. En épingler une…',
  preloaded: 'Compétences de cette seule session',
  changed: 'Modifié depuis sur le disque',
  index: 'L’index des compétences',
  context: 'Fichiers du projet',
  showChanges: 'Voir les modifications',
  inspect: 'Inspecter le préfixe',
  laterRules: 'Règles chargées dans cette discussion',
}

export const drift = {
  chip_one: '{{count}} modification depuis le début de la session',
  chip_other: '{{count}} modifications depuis le début de la session',
  chipSinceTold_one: '{{count}} modification depuis que la session a été informée',
  chipSinceTold_other: '{{count}} modifications depuis que la session a été informée',
  title: 'Ce qui a changé sur le disque',
  tell: 'Informer la session',
  tellHint:
    'Ajoute les modifications sous forme de message. Le préfixe reste intact, ce qui préserve le cache.',
  handOver: 'Continuer dans une nouvelle session',
  handOverHint:
    'Le modèle résume cette session, puis une nouvelle démarre avec ce résumé et les fichiers actuels.',
  handedOver: 'La nouvelle session est prête.',
  running: 'Ces deux actions seront possibles quand l’agent aura terminé son tour.',
  none: 'Cette session connaît tout ce qui est sur le disque.',
}

export const inspector = {
  title: 'Préfixe de cette session',
  titleNew: 'Préfixe de la prochaine session',
  total: 'Environ {{count, number}} jetons, envoyés à l’octet près avec chaque requête.',
  totalNew: 'Environ {{count, number}} jetons. Il sera figé au premier message.',
  sections: 'Sections',
  builtIn: 'Généré par Talaria',
  copy: 'Copier le prompt système',
  copied: 'Copié.',
  kinds: {
    instructions: 'Instructions de config.yaml',
    identity: 'Identité',
    guidance: 'Consignes',
    pinned: 'Compétence épinglée',
    preloaded: 'Compétence de cette session',
    context: 'Fichier du projet',
    index: 'Index des compétences',
    memory: 'Mémoire',
    user: 'Profil utilisateur',
    tools: 'Définitions des outils',
  },
}
