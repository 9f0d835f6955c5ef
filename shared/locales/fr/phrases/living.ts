export const livingPhrases = {
  changePatchSkill: 'Modifier {{file}} dans la compétence {{name}} : {{text}}',
}
