export const rulePhrases = {
  ruleRequire:
    'Avant `{{scope}}`, `{{pattern}}` doit avoir réussi depuis la dernière modification du dossier.',
  ruleNeverRun: 'Ne jamais lancer `{{pattern}}`.',
  ruleNeverWrite: 'Ne jamais créer, modifier ni supprimer {{pattern}}.',
  ruleAnswerNever: 'Aucune ligne d’une réponse ne doit correspondre à `{{pattern}}`.',
  ruleAnswerMust: 'Chaque réponse doit avoir une ligne correspondant à `{{pattern}}`.',
  ruleFileMust: 'Un {{scope}} modifié doit avoir une ligne correspondant à `{{pattern}}`.',
  ruleFileNever: 'Aucune ligne d’un {{scope}} modifié ne doit correspondre à `{{pattern}}`.',
  rulesNeedList: 'Ce doit être une liste de {{limit}} règles au plus, commençant chacune par « - name: ».',
  ruleNeedsText:
    '« {{key}} » demande un seul texte de {{limit}} caractères au plus. Mettez-le entre apostrophes.',
  ruleNeedsKind: 'Une règle demande l’une de ces clés : {{kinds}}.',
  ruleKeysClash: '« {{key}} » ne va pas avec « {{kind}} ». Faites-en une règle à part.',
  rulePatternBad: 'Le motif est illisible : {{cause}}.',
  ruleTooSlow: '{{where}} : `{{pattern}}` a pris plus d’une seconde et a été interrompu. Simplifiez-le.',
  ruleNoLine: '{{where}} : aucune ligne ne correspond à `{{pattern}}`.',
  ruleLineFound: '{{where}}, ligne {{number}} : « {{text}} »',
  ruleTheAnswer: 'La réponse',
  ruleTheSample: 'L’exemple',
  ruleAllows: 'La règle laisse passer cela.',
  ruleUnreadable: 'Un fichier n’a pas pu être vérifié. {{cause}}',
  ruleLetThrough: 'Vous avez laissé passer `{{subject}}` une fois.',
  ruleRunApart:
    '`{{command}}` doit être scindé : lancez `{{pattern}}` après la dernière modification, puis la commande protégée seule ou après `&&`.',
  ruleNoPass: '`{{command}}` demande d’abord la réussite de `{{pattern}}`, lancé seul, sans tube ni `||`.',
  rulePassOutdated:
    '`{{command}}` demande de relancer `{{pattern}}` : des fichiers ont changé depuis sa réussite.',
  rulePassedBefore: '`{{pattern}}` a réussi après la dernière modification, et avant `{{command}}`.',
  ruleForbidsRun: '`{{command}}` ne doit pas être lancé.',
  ruleForbidsWrite: '{{file}} ne doit pas être écrit.',
  ruleNotRun: 'Aucune commande ne correspondait à `{{pattern}}`.',
  ruleUnchanged: '{{pattern}} est inchangé.',
  rulePutBack: '{{file}} a été supprimé malgré la règle « {{name}} », et a été rétabli.',
  rulePutBackKept:
    '{{file}} a changé malgré la règle « {{name}} », et a été rétabli. La version modifiée est {{copy}}',
  ruleNotPutBack: '{{file}} a changé malgré la règle « {{name}} », et n’a pas pu être rétabli.',
  ruleSentBack: 'Renvoyé au modèle pour : {{names}}',
  inRuleReceipts: 'Les reçus des règles',
  commandLetThrough: 'Autoriser une fois l’appel qu’une règle a retenu',
  checkAnswerStated:
    'Le texte de la compétence donne la réponse attendue : cette vérification prouve peu. Pensez à en retirer le chiffre.',
  ruleMendFirst: '`{{command}}` doit attendre que ceci soit corrigé. {{cause}}',
}
