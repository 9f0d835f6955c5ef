export const telegramProblems = {
  telegramTokenMissing: {
    message: 'There is no Telegram bot token.',
    fix: 'Get one from @BotFather in Telegram. Enter it in Settings, or as TELEGRAM_BOT_TOKEN in .env.',
  },
  telegramTokenMalformed: {
    message:
      'That is not a Telegram bot token, which is a number, a colon and a string of letters and digits.',
    fix: 'Get one from @BotFather in Telegram. Enter it in Settings, or as TELEGRAM_BOT_TOKEN in .env.',
  },
  telegramTokenRejected: {
    message: '{{server}} rejected the bot token. It is mistyped, or was revoked.',
    fix: 'Get one from @BotFather in Telegram. Enter it in Settings, or as TELEGRAM_BOT_TOKEN in .env.',
  },
  telegramAddress: {
    message: '{{key}} is not a plain http or https address.',
    fix: 'Correct it in config.yaml, or remove it to use Telegram’s own server.',
  },
  telegramLocked: {
    message: 'Another Talaria, or another profile, is already using this bot token.',
    fix: 'Turn Telegram off there, in the window or by ending talaria gateway, then try again.',
  },
  telegramConflict: {
    message:
      'Another program is using this bot token (409 Conflict). Telegram allows only one, so Talaria has stopped.',
    fix: 'Stop the other one (for Hermes: hermes gateway stop) and try again, or make another bot with @BotFather.',
  },
  telegramWebhook: {
    message: 'This bot already has a webhook, which sends its messages to {{host}}.',
    fix: 'Stop the program that uses it and have it remove its webhook, or make another bot with @BotFather. Talaria never removes a webhook.',
  },
  telegramWebhookSince: {
    message: 'Another program has set a webhook for this bot, so Talaria has stopped.',
    fix: 'Stop the program that uses it and have it remove its webhook, or make another bot with @BotFather. Talaria never removes a webhook.',
  },
  telegramUnreachable: {
    message: 'Messages cannot be fetched from {{server}}: {{cause}}.',
    fix: 'Talaria keeps trying. If it lasts, check the network and the proxy.',
  },
  telegramSendDelayed: {
    message: 'A message to chat {{chat}} is delayed: {{cause}}.',
    fix: 'Talaria keeps trying.',
  },
  telegramSendRefused: {
    message: 'Telegram refused a message to chat {{chat}}: {{cause}}.',
    fix: 'Check that the bot is not blocked there. The agent’s replies are in the session.',
  },
  telegramNobody: {
    message: 'The allow-list is empty, so the bot answers nobody.',
    fix: 'Write to the bot to learn your id, then add it to TELEGRAM_ALLOWED_USERS in .env.',
  },
  telegramAllowAll: {
    message: 'Talaria ignores settings that let in people who are not named: {{keys}}.',
    fix: 'Put each person on the allow-list.',
  },
  telegramListEntry: {
    message: '{{key}} has an entry that is not a user id, and lets nobody in.',
    fix: 'Use the number, not the @name. Write to the bot, and the id appears in Settings and in the log.',
  },
  telegramUserId: {
    message: 'That is not a Telegram user id.',
    fix: 'Use the number, not the @name. Write to the bot, and the id appears in Settings and in the log.',
  },
  telegramPairings: {
    message: '{{path}} is not a JSON object, so its pairings let nobody in.',
    fix: 'Mend the file, or put those people on the allow-list.',
  },
  telegramMembersOnly: {
    message: 'Only a person on the allow-list may review writes or change settings.',
    fix: 'Ask the bot’s owner.',
  },
  telegramUnsupported: {
    message: 'The agent cannot read this kind of message.',
    fix: 'Send text, a photo or a text file.',
  },
  telegramFileKind: {
    message: '{{name}} is not a picture, a document or a text file, so the agent was not given this message.',
    fix: 'Send text, a photo, a PDF, a Word or Excel file, or a text file.',
  },
  telegramDownload: {
    message: '{{name}} could not be fetched from Telegram: {{cause}}.',
    fix: 'Send it again.',
  },
} as const
