export const ruleProblems = {
  rulesInvalid: {
    message: '{{path}}, line {{line}}, has a rule that cannot be enforced. {{cause}}',
    fix: 'Mend it in the skill’s editor, then start a new session. Until then, a run with nobody present fails.',
  },
  ruleInvalid: { message: 'That is not a valid rule. {{cause}}', fix: 'Correct it, and try again.' },
  ruleRefused: {
    message: 'Refused by the rule “{{name}}” of the skill {{skill}}. {{why}}',
    fix: 'Keep to the rule and do not work round it, or tell the user that this was not done.',
  },
  rulesBroken: {
    message: 'The turn ended with a rule broken: {{names}}.',
    fix: 'See its receipt. Ask again, try another model, or mend the rule.',
  },
  nothingHeldBack: {
    message: 'No rule held a call back in the last turn.',
    fix: 'This works just after a refusal.',
  },
  noRuleSuggested: {
    message: 'The model found no new rule that a program could check.',
    fix: 'Add one yourself, under Rules in the skill’s editor.',
  },
  nothingSaved: {
    message: 'Nothing was saved to memory in this turn.',
    fix: 'To keep it, ask again, or run: talaria memory add TEXT',
  },
  letThroughNotHere: {
    message: 'A rule cannot be waived from here.',
    fix: 'Open this session in the window or the terminal chat.',
  },
  rulesMisnamed: {
    message: 'The rules in {{path}} are not enforced, because of the file’s name.',
    fix: 'Rename it to rules.yaml, then start a new session.',
  },
}
