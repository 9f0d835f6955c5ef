export const workspaceProblems = {
  folderMissing: {
    message: 'There is no folder at {{path}}.',
    fix: 'Restore it, or work in another folder.',
  },
  pathMissing: { message: 'There is nothing at {{path}}.', fix: 'Check the name, or search for the file.' },
  fileNotText: {
    message: '{{path}} is not a text file.',
    fix: 'List a folder with search_files. For other files, use a program that knows their format.',
  },
  fileTooLargeForTool: {
    message: '{{path}} is over this tool’s limit of {{mebibytes}} MiB.',
    fix: 'Use the terminal for it.',
  },
  textOutsideEncoding: {
    message:
      '{{path}} is saved as {{encoding}}, which lacks some of the new characters. Nothing was written.',
    fix: 'Leave those characters out, or convert the file to UTF-8 first.',
  },
  fileHoldsKeys: {
    message: '{{path}} holds keys, so the agent may not open it.',
    fix: 'The user can change keys in Settings.',
  },
  fileGuarded: {
    message:
      '{{path}} is part of a profile’s memory, skills, settings or guards, which the file tools may not write.',
    fix: 'Use the memory or skill_manage tool, or leave the change to the user.',
  },
  patternInvalid: {
    message: 'The pattern cannot be used ({{cause}}).',
    fix: 'Escape its special characters, or set target to files to search by name.',
  },
  shellFailed: {
    message: '{{shell}} could not be started ({{cause}}).',
    fix: 'Check that it is installed and that the folder can be entered.',
  },

  commandForbidden: {
    message: 'Not run: the rule “{{rule}}” in approvals.deny forbids this command.',
    fix: 'Do not try it another way. Only the user can change the rule.',
  },
  commandDangerous: {
    message: 'Not done: this counts as dangerous ({{pattern}}), and nobody is here to approve it.',
    fix: 'Do not try it another way. The user can allow it with --yolo or approvals.single_query_mode.',
  },
  permissionDenied: {
    message: 'Not done: the user said no.',
    fix: 'Do not try it another way. Ask what they would like instead.',
  },
  permissionExpired: {
    message: 'Not done: the user did not answer within {{seconds, number}} seconds.',
    fix: 'Do not try it another way. Say what still needs their permission.',
  },
  toolStopped: { message: 'Not done: the user stopped the turn.', fix: 'Wait for their next message.' },
  questionGone: {
    message: 'This request no longer waits for an answer.',
    fix: 'If it timed out, ask the agent to try again.',
  },

  editGone: {
    message: 'This edit is no longer part of the session.',
    fix: 'Change the file in your editor.',
  },
  editOvertaken: {
    message: '{{path}} has changed since, in a way that this would overwrite. It was left as it is.',
    fix: 'Revert the later edits first, or change the file by hand.',
  },

  contextBlocked: {
    message: 'The safety scan kept {{path}} from the agent. {{reason}}.',
    fix: 'Reword that passage, or read it and overrule the scan (talaria overrule). Then start a new session.',
  },
  soulFlagged: {
    message: 'The safety scan flagged {{path}}, which is used all the same. {{reason}}.',
    fix: 'If you did not write that, remove it and start a new session.',
  },
  contextCut: {
    message:
      '{{path}} has {{chars, number}} characters, over the limit of {{limit, number}}, so its middle is left out.',
    fix: 'Shorten it, or raise context_file_max_chars.',
  },
  toolDisabled: {
    message: 'The tool {{name}} is turned off by agent.disabled_toolsets in config.yaml.',
    fix: 'Do not try it another way. Only the user can change that list.',
  },
  toolOtherBackend: {
    message: 'Not done: {{key}} is “{{backend}}”, and Talaria can use {{name}} only on this computer.',
    fix: 'The user can do this in Hermes, or use a profile where {{key}} is local.',
  },
  commandDangerousHere: {
    message: 'Not done: this counts as dangerous ({{pattern}}), and nobody is here to approve it.',
    fix: 'Do not try it another way. The user can allow it by setting approvals.{{key}} to approve.',
  },
  settingsPutBack: {
    message:
      'The command changed {{file}}, which only the user may change. That was put back. The changed version is kept as {{copy}}.',
    fix: 'Leave that file to the user.',
  },
  settingsRestored: {
    message: 'The command changed or removed {{file}}, which only the user may change. That was put back.',
    fix: 'Leave that file to the user.',
  },
  recordPlanted: {
    message: '{{file}} appeared while the command ran, and was rejected.',
    fix: 'If it was Hermes’s, take the rejection back under Approvals.',
  },
  inOtherProfile: {
    message: 'In the profile {{profile}}: {{what}}',
    fix: 'Only the user changes another profile.',
  },
  watchBroke: {
    message: 'What the command changed in the home could not be checked. {{cause}}',
    fix: 'Look at the history of memory and skills, and at the settings.',
  },
  commandChangeUnusable: {
    message: 'That change to {{file}} is no edit of its entries.',
    fix: 'Use the memory tool.',
  },
  permissionDeniedWith: {
    message: 'Not done: the user said no, and gave this reason: {{reason}}',
    fix: 'Go by that.',
  },
  outsideNeedsUser: {
    message: 'Not run: only the user can let a command out of the fence, and nobody is here to ask.',
    fix: 'Do not try it another way. Say what the command needs.',
  },
  contextFileNeedsUser: {
    message:
      'Not written: new sessions follow {{path}}, memory approval is on, and nobody is here to approve it.',
    fix: 'Do not try it another way. Give the user the text to add.',
  },
  maskWritten: {
    message: 'Not done: the text holds the mask of a key, which stands for a key that the agent may not see.',
    fix: 'Leave the mask out. The user can put the key in.',
  },
  hookBlocked: {
    message: 'Not done: the user’s guard blocked this call. {{reason}}',
    fix: 'Do not try it another way.',
  },
  hookFailed: {
    message: 'Not done: the guard “{{command}}” in hooks.pre_tool_call gave no answer ({{cause}}).',
    fix: 'The user can mend the guard, or remove it from config.yaml.',
  },
  hookMisformed: {
    message: 'Not done: hooks.pre_tool_call in config.yaml is not a list of entries with a command.',
    fix: 'The user can write it as: pre_tool_call: [{command: ~/guard.sh}]',
  },
  hookNeedsConsent: {
    message: 'Not done: the guard “{{command}}” must run first, and the user has not agreed to it.',
    fix: 'The user can agree when the window or the TUI asks, or set hooks_auto_accept.',
  },
  hooksNotRun: {
    message: 'Talaria runs only pre_tool_call hooks, so these in {{path}} do not run here: {{events}}.',
    fix: 'They still run in Hermes.',
  },
  relayGone: {
    message: 'The command that started this has ended, so the write cannot reach the gate.',
    fix: 'Use the memory tool, or run this in the foreground.',
  },
  fileIsCredential: {
    message: '{{path}} holds credentials, which are hidden while the agent works freely.',
    fix: 'Ask the user for what you need from it.',
  },
  keysCannotWait: {
    message: '{{file}} holds keys, so a change to it cannot wait for approval.',
    fix: 'Leave that file to the user.',
  },
} as const
