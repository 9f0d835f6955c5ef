export const recallProblems = {
  recallNone: {
    message: 'No external memory provider is set up.',
    fix: 'See what would be sent, and decide, in Settings → External memory or with: talaria memory setup',
  },
  recallHermesOnly: {
    message: 'Only Hermes runs the memory provider “{{provider}}”.',
    fix: 'Talaria sends it nothing. It can use mem0 or honcho in its place.',
  },
  recallOssMode: {
    message: 'Mem0 is in its in-process “oss” mode, which only Hermes runs.',
    fix: 'To use Mem0 here, give the address of a server, or choose the hosted service.',
  },
  recallOAuth: {
    message: 'Honcho is signed in with OAuth, which only Hermes runs.',
    fix: 'Set it up here with an API key. Hermes keeps its sign-in.',
  },
  recallDisabled: {
    message: 'Honcho is turned off in {{path}}.',
    fix: 'See what would be sent, and decide, in Settings → External memory or with: talaria memory setup',
  },
  recallFileBroken: {
    message: '{{path}} is not a JSON object.',
    fix: 'Mend it in an editor, or move it away. It has not been changed.',
  },
  recallFileSyntax: {
    message: '{{path}} is not valid JSON at line {{line}}.',
    fix: 'Mend it in an editor, or move it away. It has not been changed.',
  },
  recallAddress: {
    message: 'The memory provider’s address is not one that can be used.',
    fix: 'It must start with https:// or http://, and hold no password, “?” or “#”.',
  },
  recallHostVariable: {
    message: 'MEM0_HOST names another address than the hosted service.',
    fix: 'Remove it from .env or from your shell first.',
  },
  recallPeerName: {
    message: 'Honcho does not take “{{user}}” as a name.',
    fix: 'Use only A to Z, digits, “-” and “_”.',
  },
  recallNeedsKey: {
    message: '{{name}} needs an API key, and none is stored for {{address}}.',
    fix: 'Enter it in Settings → External memory, or pipe it to: talaria memory setup {{provider}} --key-stdin',
  },
  recallNeedsConsent: {
    message: '{{name}} is set up at {{address}}, but Talaria sends it nothing until you agree.',
    fix: 'See what would be sent, and decide, in Settings → External memory or with: talaria memory setup',
  },
  recallMoved: {
    message:
      'You agreed to {{former}}, but the settings now name {{name}}, {{address}}. Nothing goes to either.',
    fix: 'See what would be sent, and decide, in Settings → External memory or with: talaria memory setup',
  },
  recallRenamed: {
    message:
      '{{name}} would now file your conversations under {{owner}}, which is not the name that you agreed to. Nothing is sent.',
    fix: 'See what would be sent, and decide, in Settings → External memory or with: talaria memory setup',
  },
  recallTermsChanged: {
    message: 'The provider’s address changed while you were being asked. Nothing was saved.',
    fix: 'See what would be sent, and decide, in Settings → External memory or with: talaria memory setup',
  },
  recallNotAsked: {
    message: 'There is no terminal to ask on, so nothing was changed or sent.',
    fix: 'To agree to the above, run it again with --yes.',
  },
  recallDeclined: {
    message: 'Nothing was changed or sent.',
    fix: '',
  },
  recallIgnored: {
    message: 'Nothing is sent to external memory while HERMES_IGNORE_RULES is set.',
    fix: '',
  },
  recallSlow: {
    message: '{{name}} at {{address}} did not answer in time.',
    fix: 'What is unsent is kept, and tried again.',
  },
  recallUnreachable: {
    message: '{{name}} at {{address}} cannot be reached ({{detail}}).',
    fix: 'Check the address, the network, and that the server is running.',
  },
  recallRedirected: {
    message: '{{name}} at {{address}} redirects elsewhere ({{detail}}), and that is not followed.',
    fix: 'Set it up with its final address.',
  },
  recallKeyRefused: {
    message: '{{name}} at {{address}} refused access ({{detail}}).',
    fix: 'Give it a key in Settings → External memory, or with: talaria memory setup',
  },
  recallLimited: {
    message: '{{name}} says that a rate limit or a quota is reached ({{detail}}).',
    fix: 'What is unsent is kept, and tried again.',
  },
  recallWrongServer: {
    message: '{{address}} does not answer as {{name}} does ({{detail}}).',
    fix: 'Check the address in Settings → External memory, or with: talaria memory status',
  },
  recallRefused: {
    message: '{{name}} refused what it was sent ({{detail}}).',
    fix: 'That is not sent again. The rest goes on.',
  },
  recallServerFailed: {
    message: '{{name}} at {{address}} failed ({{detail}}).',
    fix: 'What is unsent is kept, and tried again.',
  },
  recallUnused: {
    message: 'External memory was not used. {{cause}}',
    fix: 'See Settings → External memory, or run: talaria memory status',
  },
  recallSkipped: {
    message: 'Nothing was recalled for this message. {{cause}}',
    fix: 'See Settings → External memory, or run: talaria memory status',
  },
  recallPaused: {
    message: 'Recall is paused for a while, after repeated failures. {{cause}}',
    fix: 'See Settings → External memory, or run: talaria memory status',
  },
  recallWithheld: {
    message: 'Notes from {{name}} that the safety scan kept from the model: {{withheld}}.',
    fix: 'Look over what {{name}} has stored, and delete what you do not recognise.',
  },
  recallNotQueued: {
    message: 'This turn will not reach external memory. {{cause}}',
    fix: 'See Settings → External memory, or run: talaria memory status',
  },
  recallUnsent: {
    message: 'Not yet in external memory: {{unsent}}. {{cause}}',
    fix: 'It is kept, and tried again later. To try now: talaria memory sync',
  },
  recallRetrying: {
    message: 'External memory could not be sent to, and will be tried again.',
    fix: 'See Settings → External memory, or run: talaria memory status',
  },
  recallDropped: {
    message: 'The external memory provider refused an item, which was dropped.',
    fix: 'See Settings → External memory, or run: talaria memory status',
  },
} as const
