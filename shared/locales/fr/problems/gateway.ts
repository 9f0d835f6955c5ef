export const gatewayProblems = {
  toolNotHere: {
    message: 'L’outil {{name}} est désactivé sur ce canal.',
    fix: 'L’utilisateur peut y activer le terminal et les outils de fichiers dans les Réglages.',
  },
  toolNeedsUser: {
    message: 'Personne n’est là pour répondre à {{name}}.',
    fix: 'Décidez seul, et dites ce que vous avez supposé.',
  },
}
