export type Env = Readonly<Record<string, string | undefined>>

/** Expands `~`, `$VAR`, `${VAR}` and, on Windows, `%VAR%`. Unknown variables stay as written. */
export function expandPath(path: string, env: Env, userHome: string, platform: NodeJS.Platform): string {
  const variable = platform === 'win32' ? /\$\{(\w+)\}|\$(\w+)|%(\w+)%/g : /\$\{(\w+)\}|\$(\w+)/g
  return path
    .replace(variable, (written) => env[written.replace(/\W/g, '')] ?? written)
    .replace(/^~(?=$|[\\/])/, () => userHome)
}
