export const skillPhrases = {
  skillUntrusted: 'Elle vient du dépôt {{path}}, qui n’est pas approuvé',
  skillDangerous: 'L’analyse de sécurité la juge dangereuse ({{place}}) : {{reason}}',
  skillIsFallback: 'Elle remplace des outils dont Talaria dispose ({{tools}}) et n’est donc pas dans l’index',
  skillOtherEnvironment:
    'Elle est destinée à un autre environnement ({{names}}) et n’est donc pas dans l’index',
  dangerAt: '{{place}} : {{reason}}',
  checksNotRunInBackground: 'Une revue en arrière-plan ne peut pas lancer les tests de la compétence',
  vagueMissing: 'Elle n’a pas de description : l’agent ne peut guère savoir quand l’utiliser.',
  vagueWords: '« {{text}} » ne dit pas à l’agent quand l’utiliser.',
  vagueCut: 'L’index coupe la description avant qu’elle ne dise quoi que ce soit : « {{text}} »',
  whyNo: 'Non.',
  whyBecause: '{{cause}}',
  whyFound: 'Non, elle se trouve dans {{path}}.',
  whyHides: '{{path}} est masquée : son nom désigne {{winner}}.',
  whyRulesVariable: 'HERMES_IGNORE_RULES est définie : aucune compétence épinglée n’est chargée.',
  whyRulesSession:
    'La session « {{name}} » a été ouverte avec --ignore-rules et n’a aucune compétence épinglée.',
  whyLoaded: 'Non, « {{name}} » la contient en entier.',
  whyOldText:
    'La session « {{name}} » a commencé avant la dernière modification de la compétence et garde l’ancien texte.',
  whyOlderThanPin: 'La session « {{name}} » a commencé avant l’épinglage et garde son préfixe de départ.',
  whyOlderThanSkill: 'Elle n’était pas dans l’index au début de la session « {{name}} ».',
  whyOnlyIndexed:
    'Non. « {{name}} » a sa description, et le modèle décide de la lire ou non. L’épingler garantit son chargement.',
  whyIndexCut:
    'Il y a trop de compétences pour que l’index de « {{name}} » les décrive : le modèle doit donc la chercher.',
  changePatchSkill: 'Modifier {{file}} dans la compétence {{name}} : {{text}}',
}
