export const engineProblems = {
  prefixTooLarge: {
    message:
      'Le préfixe de cette session occupe {{tokens, number}} jetons, ce qui ne laisse pas de place pour dialoguer dans les {{window, number}} de {{model}}. {{advice}}',
    fix: 'Ouvrez ensuite une nouvelle session, ou choisissez un modèle à plus grande fenêtre.',
  },
  localMissing: {
    message: 'Le modèle « {{name}} » est introuvable à {{path}}.',
    fix: 'Téléchargez-le ou choisissez-en un autre, dans les Réglages ou avec : talaria model list',
  },
  localNotGguf: {
    message: '{{path}} n’est pas un modèle GGUF.',
    fix: 'Choisissez le fichier .gguf d’un modèle de type instruct.',
  },
  localFailed: {
    message: 'Le modèle {{path}} n’a pas pu être exécuté : {{detail}}.',
    fix: 'Si le fichier est abîmé, téléchargez-le de nouveau. Sinon, choisissez un autre modèle.',
  },
  localNoMemory: {
    message: 'La mémoire ne suffit pas pour le modèle {{path}} : {{detail}}.',
    fix: 'Fermez d’autres programmes, réduisez talaria.model.context_length, ou choisissez un modèle plus petit.',
  },
  localKilled: {
    message: 'Le processus qui exécute {{path}} a été arrêté, sans doute faute de mémoire.',
    fix: 'Fermez d’autres programmes ou choisissez un modèle plus petit, puis réessayez.',
  },
  localCrashed: {
    message: 'Le processus qui exécute {{path}} a planté ({{detail}}).',
    fix: 'Réessayez. Si cela se reproduit, désactivez la carte graphique avec : talaria config set talaria.local.gpu off',
  },
  localUnavailable: {
    message: 'Le modèle intégré n’existe pas pour cet ordinateur : {{detail}}.',
    fix: 'Utilisez plutôt Ollama, LM Studio ou llama.cpp.',
  },
}
