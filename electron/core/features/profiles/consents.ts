/** The switches that a user turns on for one profile. Neither a clone nor an import inherits them. */
export const CONSENTS = ['cron', 'api', 'telegram', 'recall', 'curator'].map((name) => [
  'talaria',
  name,
  'enabled',
])
