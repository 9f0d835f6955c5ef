export const curatorPhrases = {
  changeArchiveSkill: 'Archive skill {{name}}',
  changeRestoreSkill: 'Restore skill {{name}}',

  exemptElsewhere: 'It lives outside the profile’s skills folder',
  exemptProtected: 'Protected',
  exemptInstalled: 'Installed',
  exemptBundled: 'Bundled with Hermes',
  exemptYours: 'Written by you, or at your request',
  exemptScheduled: 'A schedule names it',
  exemptPinned: 'Pinned',
  exemptSharedName: 'Another skill has the same name',
} as const
