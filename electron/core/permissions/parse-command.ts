// Reads a command once, into the parts that the permissions judge one by one.
import {
  type Statement,
  forEachChild,
  parse,
  type Command,
  type Redirection,
  type SyntaxNode,
  type Word,
} from 'unbash'

/** One program with its arguments. */
export interface CommandPart {
  /** As written, without its redirections. */
  text: string
  /** Without quotes. */
  words: string[]
  /** From the program that really runs, past `sudo`, `env` and the like, and without its folder. */
  argv: string[]
  /** Every word stands for itself: no variable, wildcard, `~` or assignment. */
  isLiteral: boolean
  /** The files that it is redirected to or from. */
  files: string[]
  /** The same for parts that are joined only by `&&`, so that each runs only if those before it exited with 0. */
  chain?: string
  /** It only starts a shell, whose commands are the parts that follow. */
  isShell?: boolean
}

export interface ParsedCommand {
  text: string
  parts: CommandPart[]
  /** `reading` is without the messages and patterns, which are never run. */
  pipelines: { text: string; reading: string }[]
  /** Whether `parts` is all that it will run. Anything else is asked about. */
  isUnderstood: boolean
  runsInBackground: boolean
  /** The chain whose exit code is the command's. */
  lastChain?: string
}

const WRAPPER = /^(sudo|doas|env|exec|command|nohup|time|timeout|nice|setsid|stdbuf|xargs)$/
const WRAPPER_ARGUMENT = /^(-|\d|\w+=)/
const TAKES_ONLY_TEXT =
  /^(echo|printf|[ef]?grep|rg|ag|cat|tee|head|tail|wc|sort|uniq|jq|ls|man|which|talaria|pytest|jest|vitest|(npm|pnpm|yarn|go|cargo) test|git( -C \S+)? (commit|tag|log|grep|notes|merge|show)|gh (pr|issue|release))( |$)/
const UNDERSTOOD =
  /^(Script|Statement|AndOr|Pipeline|Subshell|CompoundList|Command|Word|Literal|Glob|\w+Quoted|SimpleExpansion|CommandExpansion|Assignment|Redirect|FileDescriptor|Here\w+)$/
/** What PowerShell reads otherwise than bash does. */
const POWERSHELL_SYNTAX = /[$(){}@\\,<>&#‘-„]/
const MOST_NESTING = 4

function unwrapped(words: string[]): string[] {
  const [first = '', ...rest] = words.slice(
    Math.max(
      0,
      words.findIndex((word) => !/^\w+=/.test(word)),
    ),
  )
  const program = first.replace(/^.*[/\\]|\.exe$/gi, '')
  const inner = WRAPPER.test(program) ? rest.findIndex((word) => !WRAPPER_ARGUMENT.test(word)) : -1
  return inner < 0 ? [program, ...rest] : unwrapped(rest.slice(inner))
}

const isLiteral = ({ text, parts = [] }: Word) =>
  !/(^|=)~/.test(text) &&
  parts
    .flatMap((part): readonly { type: string }[] => (part.type === 'DoubleQuoted' ? part.parts : [part]))
    .every(({ type }) => type === 'Literal' || type === 'SingleQuoted')

function fileOf(redirect: Redirection): string[] {
  const target = redirect.type === 'Redirect' ? (redirect.target?.value ?? '') : '/dev/null'
  return target === '/dev/null' || (redirect.operator.endsWith('&') && /^(\d+|-)$/.test(target))
    ? []
    : [target]
}

function partOf({ prefix, name, args, redirects }: Command): CommandPart {
  const written = [...prefix.filter((item) => item.type === 'Assignment'), ...(name ? [name] : []), ...args]
  const words = written.map((word) => (word.type === 'Word' ? word.value : word.text))
  return {
    text: written.map(({ text }) => text).join(' '),
    words,
    argv: unwrapped(words),
    isLiteral: written.every((word) => word.type === 'Word' && isLiteral(word)),
    files: redirects.flatMap(fileOf),
  }
}

const takesOnlyText = (node: SyntaxNode) =>
  node.type === 'Command' && TAKES_ONLY_TEXT.test(partOf(node).words.join(' '))

function readingOf(stages: readonly SyntaxNode[], source: string): string {
  const readings = stages.map((stage, at) => {
    if (stage.type !== 'Command') return source.slice(stage.pos, stage.end)
    const { words } = partOf(stage)
    // Text that is piped into anything else may be run there.
    const isText = stages.slice(at).every(takesOnlyText)
    const kept = isText && words[0] !== 'tee' ? words.filter((word) => /^\S*\/\S*$/.test(word)) : words
    const redirects = stage.redirects.map((redirect) => {
      if (redirect.type === 'Redirect') return `${redirect.operator} ${redirect.target?.value}`
      return isText ? '' : `\n${redirect.type === 'HereDoc' ? redirect.body.text : redirect.target?.value}`
    })
    return [...(kept === words ? [] : ['cat']), ...kept, ...redirects].join(' ')
  })
  return readings.join(' | ')
}

/** The command that a shell is given as text, which no parser follows by itself. */
function innerCommand({ argv: [program = '', ...args] }: CommandPart): string | undefined {
  if (program === 'eval') return args.join(' ')
  const flag = /^(ba|z|da|k)?sh$/.test(program) ? args.findIndex((word) => /^-\w*c$/.test(word)) : -1
  return flag < 0 ? undefined : args[flag + 1]
}

/** For what does not parse: every stretch between two operators counts as a part. */
function roughly(text: string): ParsedCommand {
  const parts = plainCommand(text)
    .split(/[;&|()`{}\n]/)
    .map((part) => part.trim().replace(/^(then|do|else) /, ''))
    .filter(Boolean)
    .map((part) => ({
      text: part,
      words: part.split(' '),
      argv: unwrapped(part.split(' ')),
      isLiteral: false,
      files: [],
    }))
  return {
    text,
    parts,
    pipelines: [{ text, reading: text }],
    isUnderstood: false,
    runsInBackground: /(?<![&>])&(?![&>])/.test(text),
  }
}

/** The commands whose failure fails a statement, and stops the rest of it. */
function chainOf({ command, background }: Statement): SyntaxNode[] {
  if (background || (command.type === 'AndOr' && command.operators.includes('||'))) return []
  return (command.type === 'AndOr' ? command.commands : [command]).flatMap((link) =>
    link.type !== 'Pipeline'
      ? link
      : link.prefixes.some(({ type }) => type === 'Negation')
        ? []
        : link.commands.slice(-1),
  )
}

/** A shell's exit code is that of its last chain, which therefore continues the chain that the shell is in. */
function throughShell(shell: CommandPart, inner: ParsedCommand, position: number): CommandPart[] {
  const isPlain = shell.isLiteral && inner.isUnderstood
  function outerChain({ chain }: CommandPart) {
    if (!isPlain || chain === undefined) return undefined
    return (chain === inner.lastChain ? shell.chain : undefined) ?? `${position}/${chain}`
  }
  return [
    { ...shell, isShell: isPlain },
    ...inner.parts.map((part) => ({ ...part, chain: outerChain(part) })),
  ]
}

export function parseCommandLine(text: string, isPowerShell = false, depth = 0): ParsedCommand {
  if (depth > MOST_NESTING || (isPowerShell && POWERSHELL_SYNTAX.test(text))) return roughly(text)
  const parsed: ParsedCommand = {
    text,
    parts: [],
    pipelines: [],
    isUnderstood: !text.includes('`'),
    runsInBackground: false,
  }
  let hasErrors = false
  const script = parse(text)
  const chains = new Map(
    script.commands.flatMap((statement, at) => chainOf(statement).map((node) => [node, `${at}`] as const)),
  )

  function visit(node: SyntaxNode, outer: string, isStage: boolean): void {
    const source = (node.type === 'Script' && node.source) || outer
    hasErrors ||= node.type === 'Script' && Boolean(node.errors?.length)
    parsed.isUnderstood &&= UNDERSTOOD.test(node.type)
    parsed.runsInBackground ||= node.type === 'Statement' && node.background === true
    const addPipeline = (reading?: string) => {
      const written = source.slice(node.pos, node.end)
      parsed.pipelines.push({ text: written, reading: reading ?? written })
    }
    if (node.type === 'Pipeline') addPipeline(readingOf(node.commands, source))
    if (node.type === 'Function' || node.type === 'Redirected') addPipeline()
    if (node.type === 'Command') {
      const part = { ...partOf(node), chain: chains.get(node) }
      const inner = innerCommand(part)
      parsed.parts.push(
        ...(inner ? throughShell(part, parseCommandLine(inner, false, depth + 1), node.pos) : [part]),
      )
      if (!isStage) addPipeline(readingOf([node], source))
    }
    forEachChild(node, (child) => visit(child, source, node.type === 'Pipeline'))
  }
  visit(script, text, false)
  return hasErrors ? roughly(text) : { ...parsed, lastChain: `${script.commands.length - 1}` }
}

/** A command without the quoting, spacing and continued lines that change how it reads but not what it does. */
export function plainCommand(command: string): string {
  return command
    .normalize('NFKC')
    .replace(/\\\r?\n|["']/g, '')
    .replace(/[^\S\n]+/g, ' ')
    .trim()
}
