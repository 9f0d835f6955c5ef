import type { Command } from 'commander'

export function defineTest(_skills: Command): void {}
