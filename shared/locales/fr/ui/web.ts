export const web = {
  title: 'Le web',
  searchesWith: 'L’agent lit les pages sur cet ordinateur, et cherche avec {{name}}.',
  noSearch: 'L’agent peut lire des pages. Pour chercher, il lui faut un service.',
  service: 'Service de recherche',
  address: 'Son adresse',
  key: 'Sa clé d’API',
  use: 'Utiliser pour les nouvelles discussions',
  private: 'Lire les adresses privées',
  privateHint: 'Cet ordinateur et votre réseau. Une page web pourrait alors y diriger l’agent.',
}
