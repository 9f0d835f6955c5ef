import type { Command } from 'commander'

export const subcommand = (parent: Command, usage: string, about: string) =>
  parent.command(usage).description(about)

/** A subcommand whose only option is `--json`. */
export const jsonCommand = (parent: Command, usage: string, about: string) =>
  subcommand(parent, usage, about).option('--json', 'print JSON')
