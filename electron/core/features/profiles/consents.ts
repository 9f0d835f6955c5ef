/** Settings that need the user's consent in each profile, so a clone or an import does not inherit them. */
export const CONSENTS = ['cron', 'api', 'telegram', 'recall', 'curator'].map((name) => [
  'talaria',
  name,
  'enabled',
])
