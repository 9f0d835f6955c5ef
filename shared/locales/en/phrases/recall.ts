export const recallPhrases = {
  recallSendsQuery: 'The start of each message, as it is sent, to look up what to recall.',
  recallSendsTurns:
    'Each finished turn: the message and the final answer, from the window, the terminal, the API and private Telegram chats.',
  recallSendsEntries: 'Each entry that is saved to MEMORY.md or USER.md, and its later removal.',
  recallNeverSends:
    'Not sent: earlier conversations, attachments, tool calls and their output, waiting or rejected writes, and the conversations of schedules. An answer may still quote them.',
  recallFiledAs: 'It is all filed under the user “{{user}}”.',
  recallFiledIn: 'It is all filed under the user “{{user}}”, in the workspace “{{workspace}}”.',
  recallKeyFrom: 'The key in {{source}} goes to this address, and to no other.',
  recallNoKey: 'No key is sent.',
  recallKeptHosted:
    '{{name}} stores it and has its models read it, under its own terms. It stays there if you turn this off.',
  recallKeptOwn:
    'The server stores it, and may pass it to the models that it uses. It stays there if you turn this off.',
  recallSharedWithHermes: 'Hermes reads the same settings, so it uses this provider too.',
  recallUnencrypted: 'This address is not encrypted: anyone on the way can read what is sent.',
  recallKeyElsewhere:
    'The key in {{source}} was stored for {{address}}, so Talaria does not send it here. Hermes may.',
  recallDeleteHosted:
    'What Mem0 has stored remains at {{address}}. To delete all of it, remove the user “{{user}}” at app.mem0.ai, or send this with your key: DELETE {{url}}',
  recallDeleteOwn:
    'What Mem0 has stored remains at {{address}}. To delete all of it, send this, with the server’s key if it has one: DELETE {{url}}',
  recallDeleteHoncho:
    'What Honcho has stored remains at {{address}}. To delete all of it, delete each session of the workspace “{{workspace}}” (DELETE {{url}}/sessions/ID), and then the workspace, with all that other programs keep in it: DELETE {{url}}',
  recallDeleteOther: 'What {{provider}} has stored remains there. Delete it with that provider’s own tools.',
} as const
