// The commands that send work to another computer, or act there. They ask even in a folder where the agent works freely.
import type { CommandPart, ParsedCommand } from './parse-command.ts'

/** Over a command's words without its options, joined by spaces. */
const SENDS = new RegExp(
  `^(${[
    String.raw`git( lfs| subtree)? (push|send-email|svn dcommit)`,
    'ssh|scp|sftp|mosh|ftp|rclone|sendmail|mail',
    String.raw`rsync( .*)? [^\s/]+:\S*`,
    String.raw`(npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|flit|deno|vsce|lerna|changeset)( \S+){0,3} (un)?publish`,
    'twine upload|gem push|(dotnet )?nuget push|(docker|podman|helm)( image| compose)? push',
    String.raw`(mvnw?|gradlew?)( .*)? (deploy|publish\w*)`,
    String.raw`(gh|glab|aws|gcloud|gsutil|az|kubectl|heroku|fly|flyctl|firebase) \S+|vercel|netlify|wrangler`,
    '(terraform|tofu|pulumi) (apply|destroy|up)',
  ].join('|')})( |$)`,
)
const RUNNER = /^(npx|bunx|uvx|(uv|pipx|poetry) run|(npm|pnpm|yarn) (exec|dlx)|python[\d.]*) /
const UPLOAD_FLAG =
  /^(-[fsSLkiv]*[dFT]|--(data|form|json|upload-file|post-|body-|method)|(-X)?(POST|PUT|PATCH|DELETE)$)/
/** The word after one of these is no address. */
const TAKES_VALUE = /^(-[a-zA-Z]*[oOdFTHbcD]|--(output|data|form|json|header|upload-file|cookie)[\w-]*)$/
const HOST = /^(?:https?:\/\/([^/]+)|((?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?)(?:\/|$))/
const THIS_COMPUTER = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)(:[^@]+)?$/

function uploads(args: string[]): boolean {
  const addresses = args.filter((word, at) => word.includes('://') || !TAKES_VALUE.test(args[at - 1] ?? ''))
  const hosts = addresses.flatMap((word) => HOST.exec(word)?.slice(1).find(Boolean) ?? [])
  return (
    args.some((word) => UPLOAD_FLAG.test(word)) &&
    (hosts.length === 0 || !hosts.every((host) => THIS_COMPUTER.test(host)))
  )
}

function sends({ argv }: CommandPart): boolean {
  const [program = '', ...args] = argv
  if (program === 'curl' || program === 'wget') return uploads(args)
  if (/^(docker|podman)$/.test(program) && args.includes('--push')) return true
  if (args.length === 1 && /^--(version|help)$/.test(args[0] ?? '')) return false
  const isGitValue = (at: number) =>
    program === 'git' && /^(-[cC]|--git-dir|--work-tree)$/.test(argv[at - 1] ?? '')
  const words = argv
    .filter((word, at) => !word.startsWith('-') && !isGitValue(at))
    .map((word) => word.replace(/\s/g, '_'))
  return [words.join(' '), words.join(' ').replace(RUNNER, '')].some((reading) => SENDS.test(reading))
}

export const sendingPart = ({ parts }: ParsedCommand) => parts.find(sends)
