export const telegramPhrases = {
  telegramWelcome:
    'This is your Talaria agent. Write to it, or send a photo or a text file. /help lists the commands.',
  telegramNew: 'Your next message starts a new session.',
  telegramLapsed: 'This chat was quiet for over {{minutes, number}} min, so this is a new session.',
  telegramSessionGone: 'This chat’s session was deleted, so this is a new one.',
  telegramBusy: 'This session is busy with a turn elsewhere. Your message waits for it; /stop withdraws it.',
  telegramStopped: 'Stopped.',
  telegramNothingRuns: 'Nothing is running.',
  telegramSkipped: 'A waiting message was withdrawn by /stop.',
  telegramNoWords: 'Done, with nothing to add.',
  telegramInterrupted:
    'Talaria was stopped while it worked on your message, and could not finish it. Send it again.',
  telegramDecisionInterrupted:
    'Talaria was stopped during your decision, and has not repeated it. See what still waits with /{{subsystem}}.',
  telegramInDoubt:
    'Talaria was stopped while it sent a message here. If a reply is missing or has a gap, read it in the window or ask again.',
  telegramModel: 'This chat uses {{model}} ({{provider}}). To change it: /model NAME [--provider ID]',
  telegramReviewed: 'From a background review of this chat:',
  telegramReviewHow: 'To review it, send one of these:',
  telegramChecksFailed: 'It failed its own checks:',
  telegramFinding: 'Warning: {{reason}}',
  telegramUsage: '{{file}}: {{before, number}} → {{after, number}} of {{limit, number}} characters',
  telegramDiffAsFile: 'The diff is too long for a message. All of it is in the file below.',
  telegramFileRefused:
    'Telegram would not take the file. Review this write in the window, or on the command line.',
  telegramAboutStop: 'Stop the turn, and withdraw the messages that wait',
  telegramAboutMemory: 'Review waiting writes to memory',
  telegramAboutSkills: 'Review waiting writes to skills',
  telegramStranger:
    'Ignored user {{id}}, who is not on the allow-list. To let them in, add that id to TELEGRAM_ALLOWED_USERS.',
} as const
