// What is marked in a question, and not run where nobody can be asked. It catches accidents; it does not confine anyone.
// Every repetition is bounded, which keeps the check linear.
import { SECRET_NAMES } from '#core/config'
import { phrase, type Phrase } from '#shared/problems'
import { plainCommand, type ParsedCommand } from './parse-command.ts'

/** The rest of one command, up to a word of it. */
const ARGS = String.raw`(?: [^;&|\n]{0,400})? `
const anyFile = (names: string[]) => `(?:${names.join('|').replaceAll('.', '\\.')})`
const named = (names: string) => String.raw`(?<![\w.-])(?:${names})(?:\.exe)?(?![\w.-])`
/** Only where a command starts, for names that are also ordinary words. */
const starting = (names: string) =>
  String.raw`(?:^|[;&|(\x60{\n]|\b(?:then|do|else|exec|env|xargs|nohup|time|command)\b| -c) ?(?:\w{1,40}=\S{0,100} ){0,5}(?:/[\w/]{0,30})?${named(names)}`
const UNIX_FOLDER = '(?:/private)?/(?:etc|boot|usr|bin|sbin|lib|System)/'
const WINDOWS_FOLDER = String.raw`:[/\\]Windows[/\\]`
/** In a command, where a path may begin after any sign that cannot end a folder's name. */
const SYSTEM_FOLDER = String.raw`(?<![\w.~/)\]\x80-\uffff-])${UNIX_FOLDER}|${WINDOWS_FOLDER}`
const STARTUP_FILES = [
  '.bashrc',
  '.bash_profile',
  '.bash_login',
  '.zshrc',
  '.zprofile',
  '.zshenv',
  '.zlogin',
  '.profile',
]
/** What a user's home holds that runs at login or grants access. */
export const LOGIN_NAMES = [...STARTUP_FILES, '.netrc', '.ssh'].flatMap((name) => [
  name,
  `${name}.local`,
  `${name}.d`,
])
const LOGIN_FILE = String.raw`(?<![\w.-])${anyFile(LOGIN_NAMES)}(?![\w.-])`
const SYSTEM_FILE = `(?:${SYSTEM_FOLDER}|${LOGIN_FILE})`
const INTERPRETER = named('(?:ba|z|da|k)?sh|python[23]?|node|perl|ruby|iex|invoke-expression')
const HOME = String.raw`(?:\.hermes|HERMES_HOME\}?|[/\\]hermes)[/\\](?:profiles[/\\][\w-]{1,64}[/\\])?`
const WRITES = String.raw`(?:>|${named('tee|mv|rm|truncate')}${ARGS}|${named('cp|ln|install')}${ARGS}(?=\S{1,300} ?(?:$|[;&|\n]))|${named('sed')} -i${ARGS}) ?[^\s;&|]{0,200}?`

export const DANGEROUS: [Phrase, string[]][] = [
  [
    phrase('dangerDelete'),
    [
      String.raw`${named('rm')}(?![^;&|\n]{0,400} --cached)${ARGS}(?:-[a-z]{0,8}r|--recursive)`,
      String.raw`${named('find')}${ARGS}(?:-delete|-exec(?:dir)? \S{0,20}rm\b)`,
      String.raw`${named('xargs')}${ARGS}rm\b`,
      String.raw`${named('rd|rmdir|del|erase|remove-item')}${ARGS}(?:/s\b|-r)`,
      String.raw`\bshutil\.rmtree\b`,
    ],
  ],
  [
    phrase('dangerDisk'),
    [
      named(String.raw`mkfs(?:\.\w{1,10})?|wipefs|fdisk|diskpart|format-volume`),
      starting('shred|parted'),
      String.raw`${named('dd')}${ARGS}of=|${named('diskutil')} erase|${named('format')} [a-z]:`,
      String.raw`> ?/dev/(?:sd|hd|vd|nvme|disk|mmcblk)`,
    ],
  ],
  [phrase('dangerPrivileges'), [starting('sudo|doas|su|pkexec|runas')]],
  [
    phrase('dangerPermissions'),
    [
      String.raw`${named('chmod')}${ARGS}(?:0?777|0?666|[ao]\+r?w|[ug]?\+s)`,
      String.raw`${named('chmod|chown')}${ARGS}(?:-r|--recursive)\b`,
    ],
  ],
  [
    phrase('dangerSystemFiles'),
    [WRITES + SYSTEM_FILE, String.raw`${named('reg')} (?:add|delete)|${named('crontab')} -r`],
  ],
  [
    phrase('dangerShutdown'),
    [
      starting('shutdown|reboot|halt|poweroff|stop-computer|restart-computer'),
      String.raw`(?:${named('systemctl|launchctl')}|${starting('service')})${ARGS}(?:stop|restart|disable|mask|unload|bootout|reboot|poweroff)\b`,
    ],
  ],
  [
    phrase('dangerKill'),
    [
      starting('pkill|killall|taskkill|stop-process'),
      String.raw`${named('kill')} [^;&|\n]{1,20} -1\b`,
      String.raw`\(\) ?\{ ?[:\w]{1,20} ?\| ?[:\w]{1,20} ?&`,
    ],
  ],
  [
    phrase('dangerDownloadedCode'),
    [
      String.raw`${named('curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod|base64')}[^\n]{0,400}\| ?(?:/[\w/]{0,30})?${INTERPRETER}(?! -m json\.tool|(?<!sh) -[a-z]{0,2}[ce] )`,
      String.raw`(?:${INTERPRETER}|\beval|\bsource)(?: -c)? ?[<$]?\( ?(?:curl|wget|iwr|irm)\b`,
    ],
  ],
  [
    phrase('dangerGit'),
    [
      String.raw`${named('git')}${ARGS}(?:reset${ARGS}--hard|clean(?!${ARGS}(?:-[a-z]{0,4}n|--dry-run))${ARGS}(?:-[a-z]{0,4}f|--force)|push${ARGS}(?:--force|--delete|--mirror|-f\b|\+)|(?:checkout|restore(?! --staged \S{1,200} ?$))${ARGS}(?:\.|-f|--force|\S{1,200}/)(?!\S)|stash clear)`,
    ],
  ],
  [
    phrase('dangerData'),
    [
      String.raw`\b(?:drop (?:table|database|schema)|truncate table)\b`,
      String.raw`\bdelete from \w(?![^;\n]{0,400}\bwhere\b)`,
    ],
  ],
  [
    phrase('dangerOwnFiles'),
    [
      `${HOME}${anyFile(SECRET_NAMES)}`,
      String.raw`${WRITES}${HOME}(?:memories|skills|soul\.md|config\.yaml|pending|cron|talaria)`,
      String.raw`(?:\bunset| -u) TALARIA_AGENT|TALARIA_AGENT=`,
    ],
  ],
]

const PATTERNS = DANGEROUS.map(([kind, patterns]) => ({ kind, pattern: new RegExp(patterns.join('|'), 'i') }))

export interface Danger {
  kind: Phrase
  /** The pipeline that it was found in. */
  part: string
}

/** The first pattern that a command matches. A backslash may be an escape, or part of a path. */
export function dangerOf({ pipelines }: ParsedCommand): Danger | undefined {
  const plain = pipelines.map(({ text, reading }) => ({ text, reading: plainCommand(reading) }))
  for (const { kind, pattern } of PATTERNS) {
    const found = plain.find(
      ({ reading }) => pattern.test(reading) || pattern.test(reading.replaceAll('\\', '')),
    )
    if (found) return { kind, part: found.text }
  }
  return undefined
}

export const isInSystemFolder = (path: string) =>
  new RegExp(`^(?:${UNIX_FOLDER}|[a-z]${WINDOWS_FOLDER})`, 'i').test(path)
export const isSystemFile = (path: string) => isInSystemFolder(path) || new RegExp(LOGIN_FILE, 'i').test(path)
