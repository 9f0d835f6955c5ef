export const enginePhrases = {
  localLoading: 'Chargement du modèle…',
  localReading: 'Lecture du prompt : {{done, number}} jetons sur {{tokens, number}}',
  localCalling: 'Rédaction d’un appel à {{name}}…',
  fitUnpin: 'Désépinglez ou retirez ces compétences, avec leurs jetons : {{skills}}.',
  fitShorten: 'Désépingler ne suffit pas. Ses plus grandes parties, en jetons : {{parts}}.',
}
