import type { Command } from 'commander'

/** Matches a list item, a sentence or a negative number, none of which can be an option. */
const isText = (arg: string) => /^-(\d|[^=]*\s)/.test(arg)

/**
 * Rewrites arguments so that text which starts with a dash stays text. Left alone, commander reads
 * `-q "-please"` as the global `-p lease`, and refuses `memory add "- a list item"`.
 */
export function shieldText(program: Command, args: readonly string[]): string[] {
  let command = program
  const options = [...program.options]
  const head: string[] = []
  const operands: string[] = []
  const rest = [...args]

  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const word = arg
    const option = options.find(({ short, long }) => word === short || word === long)
    const child = command.commands.find((sub) => [sub.name(), ...sub.aliases()].includes(word))
    if (word === '--') operands.push(...rest.splice(0))
    else if (option?.required && rest.length === 0) return [...head, word]
    else if (option?.required) head.push(`${option.long}=${rest.shift()}`)
    else if (command.registeredArguments.length > 0 && (isText(word) || !/^-./.test(word)))
      operands.push(word)
    else head.push(word)

    if (child) {
      command = child
      options.push(...child.options)
    }
  }
  return operands.length > 0 ? [...head, '--', ...operands] : head
}
