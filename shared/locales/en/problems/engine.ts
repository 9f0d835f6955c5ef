export const engineProblems = {
  prefixTooLarge: {
    message:
      'This session’s prefix takes {{tokens, number}} tokens, which leaves no room to talk in the {{window, number}} of {{model}}. {{advice}}',
    fix: 'Then start a new session, or choose a model with a larger window.',
  },
  localMissing: {
    message: 'The model “{{name}}” is not at {{path}}.',
    fix: 'Download it or choose another, in Settings or with: talaria model list',
  },
  localNotGguf: {
    message: '{{path}} is not a GGUF model.',
    fix: 'Choose a .gguf file of an instruct model.',
  },
  localFailed: {
    message: 'The model at {{path}} could not be run: {{detail}}.',
    fix: 'If the file is damaged, download it again. Otherwise choose another model.',
  },
  localNoMemory: {
    message: 'There is not enough memory for the model at {{path}}: {{detail}}.',
    fix: 'Close other programs, lower talaria.model.context_length, or choose a smaller model.',
  },
  localKilled: {
    message: 'The process that runs {{path}} was ended, most likely for lack of memory.',
    fix: 'Close other programs or choose a smaller model, then try again.',
  },
  localCrashed: {
    message: 'The process that runs {{path}} crashed ({{detail}}).',
    fix: 'Try again. If it recurs, turn the graphics card off with: talaria config set talaria.local.gpu off',
  },
  localUnavailable: {
    message: 'The built-in model has no build for this computer: {{detail}}.',
    fix: 'Use Ollama, LM Studio or llama.cpp instead.',
  },
} as const
