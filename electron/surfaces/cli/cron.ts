import type { Command } from 'commander'

export function define(_cron: Command): void {}
