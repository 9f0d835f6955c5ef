export const livingPhrases = {
  changePatchSkill: '{{name}} 스킬의 {{file}} 편집: {{text}}',
}
