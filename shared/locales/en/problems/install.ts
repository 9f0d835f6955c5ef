export const installProblems = {
  installUrl: {
    message: '“{{url}}” is not a git URL.',
    fix: 'Use https://host/owner/repository, ssh://… or git@host:owner/repository.',
  },
  installUrlSecret: {
    message: 'The URL holds a user name or a password, which would be kept in history.',
    fix: 'Leave it out, and let git’s credential helper or an SSH key sign you in.',
  },
  installUrlPlain: {
    message: '{{url}} is not encrypted, so the skill could be changed on its way.',
    fix: 'Use its https or ssh address.',
  },
  installUrlLocal: {
    message: 'That is a place on this computer, not a URL.',
    fix: 'Use “Choose a folder” for it.',
  },
  installRef: {
    message: '“{{ref}}” cannot name a branch, a tag or a commit.',
    fix: 'Check what follows the #.',
  },
  installNoGit: {
    message: 'Git is not installed, or not on the PATH.',
    fix: 'Install git, or download the skill and install it from its folder.',
  },
  installGitFailed: {
    message: 'Git could not fetch {{url}}: {{cause}}.',
    fix: 'Check the address and the ref. A private repository needs a credential helper or an SSH key that works without a prompt.',
  },
  installTimeout: {
    message: 'Fetching {{url}} took over {{seconds}} seconds.',
    fix: 'Try again, or clone it yourself and install from the folder.',
  },
  installTooLarge: {
    message: '{{url}} takes over {{mebibytes}} MiB.',
    fix: 'Clone it yourself and install from the skill’s folder.',
  },
  installTooWide: {
    message: '{{path}} holds over {{limit, number}} folders.',
    fix: 'Give the skill’s own folder.',
  },
  installFolderMissing: {
    message: 'There is no folder at {{path}}.',
    fix: 'Check the path. A git URL starts with https://, ssh:// or git@.',
  },
  installPathMissing: {
    message: '{{source}} has no folder {{folder}}.',
    fix: 'If the skill has moved, install it from the repository’s own URL.',
  },
  installNoSkills: {
    message: 'No skill was found in {{source}}.',
    fix: 'A skill is a folder with a file named SKILL.md.',
  },
  installNotOffered: {
    message: '{{source}} holds no skill named {{name}}.',
    fix: 'Give one of those listed.',
  },
  installNoSource: {
    message: 'Talaria did not install {{name}}, so it does not know its source.',
    fix: 'Install it from its folder or URL once; after that it can be updated.',
  },
  installOriginDamaged: {
    message: '{{path}}, which says where the skill came from, is damaged.',
    fix: 'Install the skill from its source again.',
  },
  installDangerous: {
    message: 'The scan calls {{name}} dangerous, so it was not installed.',
    fix: 'Read the findings. If you trust it, you can overrule those that quote its text.',
  },
  installCaution: {
    message: 'The scan advises caution with {{name}}, so nothing was changed.',
    fix: 'Read the findings. To accept them, add --force.',
  },
  installOverwrites: {
    message: '{{name}} is already installed in {{path}}, so nothing was changed.',
    fix: 'Read the diff. To apply it, add --yes.',
  },
  installDeclined: {
    message: 'Nothing was changed.',
    fix: '',
  },
  installChanged: {
    message: '{{name}} changed on this computer after the preview was made, so nothing was written.',
    fix: 'Read the new preview and try again.',
  },
  installClosed: {
    message: 'The source is no longer open.',
    fix: 'Start the install again.',
  },
  installRenamed: {
    message: 'At its source, {{name}} is now called {{renamed}}.',
    fix: 'Install it as a new skill, then delete the old one.',
  },
  installAmbiguous: {
    message: 'Several skills are already named {{name}}: {{refs}}.',
    fix: 'Rename or delete all but one first.',
  },
  installOverLink: {
    message: '{{path}} is a link, and installing would change what it leads to.',
    fix: 'Remove the link first.',
  },
  installFolderTaken: {
    message: '{{path}} already holds something else.',
    fix: 'Install the skill in another category.',
  },
  installNamesake: {
    message: '{{path}} is also named {{name}}.',
    fix: 'Only one of the two will load: a project’s skill comes first, then the profile’s, then an external one.',
  },
  installStays: {
    message: 'The skill stays in {{path}}.',
    fix: 'A category applies only to a new skill.',
  },
  installHoldsOthers: {
    message: 'Its folder holds other skills, which come with it: {{files}}.',
    fix: 'They were scanned with it, and may load under their own names.',
  },
  installIgnored: {
    message: 'Left out, as ignored by git or private: {{files}}.',
    fix: 'If the skill needs one of them, add it after the install.',
  },
  overruleOutdated: {
    message: 'That is not the text that the scan flags now, so nothing was overruled.',
    fix: 'Read the findings again.',
  },
  overruleNothing: {
    message: 'The scan has no finding on {{path}} that can be overruled.',
    fix: 'To see what it keeps out of a folder, run there: talaria overrule',
  },
  installNeedsReview: {
    message: 'Not installed, because each needs a look first: {{names}}.',
    fix: 'Click its name to see why.',
  },
} as const
