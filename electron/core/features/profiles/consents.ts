/** Settings that need the user's consent in each profile, so a clone or an import does not inherit them. */
export const CONSENTS = ['cron', 'api', 'telegram', 'recall', 'curator'].map((name) => [
  'talaria',
  name,
  'enabled',
])

/** What lets programs run unasked or unfenced. A clone is the user's own and keeps these; an archive may be anyone's. */
export const LIBERTIES = [
  ['hooks_auto_accept'],
  ['terminal', 'env_passthrough'],
  ['security', 'allow_private_urls'],
  ...['fence', 'overruled', 'free_folders', 'free_folders_without_fence'].map((key) => ['talaria', key]),
]
