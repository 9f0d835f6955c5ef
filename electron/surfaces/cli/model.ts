import type { Command } from 'commander'

export function define(_model: Command): void {}
