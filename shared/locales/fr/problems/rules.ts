export const ruleProblems = {
  rulesInvalid: {
    message: '{{path}}, ligne {{line}}, contient une règle inapplicable. {{cause}}',
    fix: 'Corrigez-la dans l’éditeur de la compétence, puis ouvrez une nouvelle session. D’ici là, une exécution sans personne échoue.',
  },
  ruleInvalid: { message: 'Cette règle n’est pas valide. {{cause}}', fix: 'Corrigez-la, puis réessayez.' },
  ruleRefused: {
    message: 'Refusé par la règle « {{name}} » de la compétence {{skill}}. {{why}}',
    fix: 'Respectez la règle sans la contourner, ou dites à l’utilisateur que ce n’est pas fait.',
  },
  rulesBroken: {
    message: 'Le tour s’est terminé sur une règle enfreinte : {{names}}.',
    fix: 'Voyez son reçu. Redemandez, changez de modèle ou corrigez la règle.',
  },
  nothingHeldBack: {
    message: 'Aucune règle n’a retenu d’appel au dernier tour.',
    fix: 'Cela ne sert que juste après un refus.',
  },
  noRuleSuggested: {
    message: 'Le modèle n’a trouvé aucune nouvelle règle vérifiable par un programme.',
    fix: 'Ajoutez-en une sous Règles, dans l’éditeur de la compétence.',
  },
  nothingSaved: {
    message: 'Rien n’a été enregistré en mémoire pendant ce tour.',
    fix: 'Pour le garder, redemandez, ou lancez : talaria memory add TEXTE',
  },
  letThroughNotHere: {
    message: 'Une règle ne peut pas être levée d’ici.',
    fix: 'Ouvrez cette session dans la fenêtre ou dans la discussion du terminal.',
  },
  rulesMisnamed: {
    message: 'Les règles de {{path}} ne sont pas appliquées, à cause du nom du fichier.',
    fix: 'Renommez-le rules.yaml, puis ouvrez une nouvelle session.',
  },
}
