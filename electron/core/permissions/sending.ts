// The commands that send work to another computer, or act there. They ask even in a folder where the agent works freely.
import type { ParsedCommand } from './parse-command.ts'

const SENDS = new RegExp(
  `^(${[
    String.raw`git( -[cC] \S+| --\S+)* (push|send-email|svn dcommit)`,
    'ssh|scp|sftp|mosh|ftp|rclone|sendmail|mail',
    String.raw`rsync( .*)? [^\s/]+:\S*`,
    String.raw`(npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|flit|deno|vsce)( npm| -\S+)* (publish|unpublish)`,
    String.raw`(python3? -m )?twine upload|gem push|(dotnet )?nuget push|(docker|podman|helm)( image| compose)? push`,
    String.raw`(mvnw?|gradlew?)( .*)? (deploy|publish\w*)`,
    String.raw`(npx )?(gh|glab|aws|gcloud|gsutil|az|kubectl|heroku|vercel|netlify|fly|flyctl|wrangler|firebase)`,
    '(terraform|tofu|pulumi) (apply|destroy|up)',
  ].join('|')})( |$)`,
)
const UPLOAD_FLAG =
  /^(-[fsSLkiv]*[dFT]|--(data|form|json|upload-file|post-|body-|method)|(-X)?(POST|PUT|PATCH|DELETE)$)/
const HOST = /^(?:https?:\/\/([^/]+)|((?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?)(?:\/|$))/
const THIS_COMPUTER = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)(:[^@]+)?$/

function uploads([program, ...args]: string[]): boolean {
  if (program !== 'curl' && program !== 'wget') return false
  const isUpload = args.some((word) => UPLOAD_FLAG.test(word))
  const hosts = args.flatMap((word) => HOST.exec(word)?.slice(1).find(Boolean) ?? [])
  return isUpload && (hosts.length === 0 || !hosts.every((host) => THIS_COMPUTER.test(host)))
}

export const sendingPart = ({ parts }: ParsedCommand) =>
  parts.find(({ argv }) => SENDS.test(argv.join(' ')) || uploads(argv))
