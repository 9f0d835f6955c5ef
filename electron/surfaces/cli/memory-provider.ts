import type { Command } from 'commander'

export function defineProvider(_memory: Command): void {}
