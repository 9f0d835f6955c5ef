export const skillPhrases = {
  skillUntrusted: 'It comes from the repository {{path}}, which is not trusted',
  skillDangerous: 'The scan calls it dangerous ({{place}}): {{reason}}',
  skillIsFallback: 'It stands in for tools that Talaria has ({{tools}}), so it is not in the index',
  skillOtherEnvironment: 'It is for another environment ({{names}}), so it is not in the index',
  dangerAt: '{{place}}: {{reason}}',
  checksNotRunInBackground: 'A background review cannot run the skill’s checks',

  vagueMissing: 'It has no description, so the agent can hardly tell when to use it.',
  vagueWords: '“{{text}}” does not tell the agent when to use it.',
  vagueCut: 'The index cuts the description before it says anything: “{{text}}”',

  whyNo: 'No.',
  whyBecause: '{{cause}}',
  whyFound: 'No, it is at {{path}}.',
  whyHides: '{{path}} is shadowed: its name means {{winner}}.',
  whyRulesVariable: 'HERMES_IGNORE_RULES is set, so no pinned skill is loaded.',
  whyRulesSession: 'The session “{{name}}” was opened with --ignore-rules, and has no pinned skills.',
  whyLoaded: 'No, “{{name}}” has it in full.',
  whyOldText: 'The session “{{name}}” began before the skill was last changed, and keeps the old text.',
  whyOlderThanPin:
    'The session “{{name}}” began before it was pinned, and keeps the prefix that it began with.',
  whyOlderThanSkill: 'It was not in the index when the session “{{name}}” began.',
  whyOnlyIndexed:
    'No. “{{name}}” has its description, and the model decides whether to read it. A pin makes sure.',
  whyIndexCut:
    'There are too many skills for the index of “{{name}}” to describe, so the model has to search for it.',
  changePatchSkill: 'Edit {{file}} in skill {{name}}: {{text}}',
} as const
