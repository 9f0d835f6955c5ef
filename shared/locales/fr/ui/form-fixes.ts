export const formFixes = {
  noModel: 'Choisissez un fournisseur et un modèle ci-dessus.',
  modelUnnamed: 'Saisissez son nom ci-dessus.',
  providerUnsupported: 'Choisissez-en un autre ci-dessus.',
  providerNeedsSignIn:
    'Choisissez un autre fournisseur ci-dessus, ou connectez-vous avec ChatGPT ou OpenRouter.',
  apiModeUnsupported: 'Choisissez un autre fournisseur ci-dessus.',
  urlMissing: 'Saisissez-la ci-dessus.',
  keyMissing: 'Saisissez-la ci-dessus.',
  keyRejected: 'Saisissez une clé valide ci-dessus.',
  keyWanted: 'Saisissez-en une ci-dessus.',
  modelNotFound: 'Vérifiez le nom du modèle et l’adresse ci-dessus.',
  redirected: 'Saisissez l’adresse finale ci-dessus.',
  notModelServer: 'Vérifiez l’adresse ci-dessus ; elle se termine en général par /v1.',
  jobMissing: 'Elle a été supprimée entre-temps. Fermez ce formulaire et créez-en une autre.',
  jobNeedsModel: 'Choisissez un autre modèle ci-dessus.',
}
