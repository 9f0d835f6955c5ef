import type { Command } from 'commander'

export function defineInstall(_skills: Command): void {}
