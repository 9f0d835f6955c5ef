export const fencePhrases = {
  commandChangeSaved:
    'The command changed {{target}}. That is recorded as the agent’s change, and can be undone.',
  commandChangeWaits:
    'The command changed {{target}}. That was put back, and the change waits for the user’s approval.',
  commandChangeRefused: 'The command changed {{target}}. That was refused and put back. {{cause}}',
  commandChangeStays: 'The command changed {{target}}, and that could not be put back. {{cause}}',
  commandChangeUncovered:
    'Talaria keeps no copy of a skill’s .git folder, packages, caches and logs. Any that {{target}} had stay as the command left them.',
  changeMoveSkill: 'Move skill {{name}} to {{folder}}',
  contextFileChanged: 'Change {{file}}, which new sessions in this folder follow',

  fenceStopped:
    'The fence may have stopped this command: memory, skills and settings are read-only to it, keys are hidden, and it cannot raise its privileges.',
  fenceStoppedFree:
    'The fence may have stopped this command: it can write only in {{folder}}, the temporary folder and package caches, and credentials are hidden from it.',

  protectionFence:
    'Commands run inside a fence ({{kind}}): they cannot change memory, skills or settings, or open your files of keys.',
  protectionNone:
    'There is no fence here, so commands run with your rights. What they change in memory, skills or settings is found afterwards, and put back or recorded.',
  protectionGetBubblewrap:
    'Install bubblewrap, and restart Talaria. If it is installed, the system forbids it user namespaces.',
  protectionQuicker: 'With bubblewrap installed, commands start sooner.',
  protectionTurnOn: 'Set talaria.fence to on.',
  protectionNoneOffered:
    'This system has no fence that Talaria can use. To confine commands, run Talaria in WSL, a container or another account.',

  askManual: 'Your settings ask before every command.',
  askNotAllowed: '“{{part}}” is neither read-only nor on your list of allowed commands.',
  askNotUnderstood: 'Talaria cannot tell from the text what this will run.',
  askDangerous: 'Dangerous: {{danger}}, in “{{part}}”.',
  askSends: '“{{part}}” sends work to another computer, and will run with your credentials.',
  askOutside:
    'The agent asks to run this outside the fence, where it can read your keys and write wherever you can.',
  askHook:
    'config.yaml names this program as a guard, to be run before the agent’s tools. You have not agreed to it yet.',
  askOutsideFolder: 'It is outside the working folder.',
  askInGit: 'It is part of a repository’s .git, whose settings and hooks can run programs.',
  askSensitive: 'It is a file of the system, or one that runs when you log in.',
  askContextFile: 'New sessions in this folder follow this file, and you approve what the agent learns.',

  dangerDelete: 'Recursive delete',
  dangerDisk: 'Disk overwrite',
  dangerPrivileges: 'Raised privileges',
  dangerPermissions: 'Broad permissions',
  dangerSystemFiles: 'System or login files',
  dangerShutdown: 'Stopping the machine or its services',
  dangerKill: 'Killing by name',
  dangerDownloadedCode: 'Running downloaded or decoded code',
  dangerGit: 'Losing Git work',
  dangerData: 'Dropping data',
  dangerOwnFiles: 'The agent’s own keys and knowledge',
} as const
