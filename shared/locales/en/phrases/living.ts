export const livingPhrases = {
  changePatchSkill: 'Edit {{file}} in skill {{name}}: {{text}}',
}
