export const modelPhrases = {
  signInReturn: 'You can close this page and go back to Talaria.',
  signedOut: 'Signed out of {{provider}}.',
  signedOutAlready: 'This profile was not signed in with {{provider}}.',
  signedOutKeyStays: 'Signed out. The key stays valid until you delete it in your {{provider}} account.',
  signedOutHereOnly:
    'Signed out here, but {{provider}} could not be told ({{detail}}). Disconnect Talaria in its settings.',
  testMadeNoCall:
    'It was asked to call a tool and did not, so it may not manage to save memory or use files.',
  savesFact: 'Saves a fact when asked',
  savesPreference: 'Puts a preference in USER.md',
  usesFact: 'Uses the fact in a new session',
  followsTemplate: 'Follows a pinned template',
  loadsSkill: 'Loads the right skill',
  totalsOrders: 'Gets the orders CSV right',
  jobNotSaved: 'Neither memory file holds "{{text}}".',
  jobWrongFile: 'It went into MEMORY.md.',
  jobOffTemplate: 'The answer lacks the template’s three lines.',
  jobSkillNotLoaded: 'It did not open {{name}} first.',
  jobFileNotRead: 'It never read {{file}}.',
} as const
