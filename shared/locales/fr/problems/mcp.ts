export const mcpProblems = {
  mcpUnknown: {
    message: 'Aucun serveur MCP ne s’appelle {{name}}.',
    fix: 'Voyez-les dans Réglages → Outils, ou avec talaria mcp list.',
  },
  mcpIncomplete: {
    message: 'Le serveur MCP {{name}} n’a ni commande ni adresse web.',
    fix: 'Donnez-lui un champ command, ou un champ url commençant par http:// ou https://.',
  },
  mcpVariableUnset: {
    message: 'Le serveur MCP {{name}} a besoin de {{variable}}, qui n’est pas défini.',
    fix: 'Définissez-le dans .env.',
  },
  mcpUnreachable: {
    message: 'Le serveur MCP {{name}} est indisponible ({{cause}}).',
    fix: 'Le reste fonctionne sans lui ; il sera réessayé au prochain besoin.',
  },
  mcpCallBroke: {
    message: 'Le serveur MCP {{name}} a échoué pendant l’appel ({{cause}}).',
    fix: 'L’appel a pu prendre effet ou non. Le suivant relance le serveur.',
  },
  mcpSessionLost: {
    message: 'Le serveur MCP {{name}} a refusé la requête.',
    fix: 'Réessayez, ou testez-le dans Réglages → Outils.',
  },
  mcpTimedOut: {
    message: 'Le serveur MCP {{name}} n’a pas répondu en {{seconds}} s.',
    fix: 'L’appel peut encore prendre effet. Son timeout se règle dans config.yaml.',
  },
  mcpToolGone: {
    message: 'Le serveur ne propose plus {{name}}, ou cet outil est filtré.',
    fix: 'Il propose : {{tools}}',
  },
  mcpNeedsConsent: {
    message: 'Le serveur MCP {{name}} n’a pas été lancé, car il faut votre accord.',
    fix: 'Examinez-le et autorisez-le dans Réglages → Outils, ou avec : talaria mcp allow {{name}}',
  },
  mcpDestructive: {
    message: 'Non appelé : {{name}} est marqué comme destructeur, et personne ne peut répondre.',
    fix: 'Autorisez-le toujours depuis une discussion, ou réglez approvals.{{key}} sur approve.',
  },
  mcpNeedsSignIn: {
    message: 'Le serveur MCP {{name}} demande une connexion.',
    fix: 'Connectez-vous dans Réglages → Outils, ou avec : talaria mcp login {{name}}',
  },
  mcpNeedsMoreRights: {
    message: 'Le serveur MCP {{name}} demande plus de droits pour cela ({{scope}}).',
    fix: 'Reconnectez-vous dans Réglages → Outils, ou avec : talaria mcp login {{name}}',
  },
  mcpHasNoSignIn: {
    message: '{{name}} est un programme de cet ordinateur, sans connexion.',
    fix: 'Donnez-lui sa clé sous env.',
  },
  mcpNameInvalid: {
    message: '« {{name}} » ne peut pas nommer un serveur.',
    fix: 'Donnez un nom d’au plus 40 lettres, chiffres, points, tirets et tirets bas.',
  },
  mcpNameTaken: {
    message: 'Un serveur porte déjà un nom comme {{name}}.',
    fix: 'Choisissez un autre nom, ou retirez-le d’abord.',
  },
  mcpPasteUnreadable: {
    message: 'Ce n’est pas du JSON ({{cause}}).',
    fix: 'Collez le bloc entier des instructions du serveur.',
  },
  mcpNotOneCommand: {
    message: 'Ce n’est pas une commande unique.',
    fix: 'Donnez un programme avec ses arguments, une adresse, ou du JSON, où env définit les variables.',
  },
  toolCallMisformed: {
    message: 'tool_call prend le nom d’un outil MCP et ses arguments en objet JSON.',
    fix: 'Trouvez le nom avec tool_search. Appelez les autres outils directement.',
  },
}
