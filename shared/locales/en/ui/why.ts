export const why = {
  questions: {
    name: 'Is the name unknown?',
    trust: 'Is its repository untrusted?',
    scan: 'Did the scan hold it back?',
    enabled: 'Is it disabled?',
    platform: 'Is it for another platform?',
    tools: 'Does it need a tool that Talaria lacks?',
    shadow: 'Is it shadowed?',
    index: 'Is it left out of the index?',
    description: 'Is its description vague?',
    rules: 'Were the rules ignored?',
    session: 'Is the session older than the pin or the skill?',
  },
}
