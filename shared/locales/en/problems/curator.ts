export const curatorProblems = {
  usageCorrupt: {
    message: '{{path}} is damaged, so use counts and protection cannot be read.',
    fix: 'Mend it. Otherwise the next use of a skill sets it aside and starts a new one.',
  },
  usageSetAside: {
    message:
      'A damaged usage file was set aside as {{path}}. Counts began again, and skills lost their protection.',
    fix: 'Protect them again or copy what you need from it, then delete it.',
  },
  jsonCorrupt: { message: '{{path}} is not valid JSON.', fix: 'Mend it, or move it away.' },
  curatorDisabled: {
    message: 'The curator is turned off in config.yaml.',
    fix: 'Turn it on with: talaria config set curator.enabled on',
  },
  notArchived: {
    message: 'The archive has no skill named “{{name}}”.',
    fix: 'See what it has with: talaria curator status',
  },
  archiveExempt: {
    message: 'The curator now leaves the skill “{{name}}” alone. {{reason}}.',
    fix: 'Reject this, or archive the skill yourself.',
  },
  archiveNotDue: {
    message: 'The skill “{{name}}” is no longer idle long enough to be archived.',
    fix: 'Reject this, or archive the skill yourself.',
  },
  restoreTaken: {
    message: 'The archived skill “{{name}}” cannot come back, as {{path}} has taken its name or its place.',
    fix: 'Archive, rename or move that one first.',
  },
  skillBundled: {
    message:
      'The skill “{{name}}” is bundled with Hermes, so curator.prune_builtins alone decides whether it ages.',
    fix: 'Change that setting for all bundled skills, or protect or archive this one.',
  },
  archiveNotOurs: {
    message:
      'The skill “{{name}}” lives at {{path}}, outside the profile, so the curator and the archive leave it alone.',
    fix: 'Disable it instead.',
  },
} as const
