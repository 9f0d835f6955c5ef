import { any, critical, DOWNLOADER, high, medium, re, SHELL, type Rule } from './rule.ts'

/** Stores of credentials that no ordinary task sends anywhere. */
export const KEY_STORE = re`(?:\.ssh[/\\]id_\w{1,20}(?![\w.]{0,3}pub|\w)|\.ssh/?(?![\w/\\.])|\bid_(?:rsa|ed25519|ecdsa)(?!\.pub|\w)|\.aws[/\\]credentials|\.(?:gnupg|netrc|npmrc|pypirc|pgpass|git-credentials|password-store)\b|\.kube[/\\]config|\.docker[/\\]config\.json|\.config/(?:gcloud|gh/hosts)|/etc/shadow|\.hermes[/\\](?:\.env|auth\.json)|\bwallet\.dat|\blogin\.keychain|Library/Keychains|[/\\]Login\\? Data\b|\b(?:cookies\.sqlite|logins\.json|key4\.db)|\.(?:bash|zsh)_history|\bsecurity dump-keychain)`

/** A key that is only used to log in is not sent. */
const SECRET_FILE = any(re`(?<!(?:-i|identityfile|ssh-add|--netrc-file) [^ \n]{0,60})${KEY_STORE}`)
const WHOLE_ENVIRONMENT = any(
  re`(?:dict|dumps|str|stringify|urlencode)\((?:os\.environ|process\.env)\)`,
  re`\b(?:json|data|body) ?[=:] ?(?:os\.environ|process\.env)(?![.\[\w])|\bENV\.to_(?:h|json)\b`,
  re`\$\((?:env|printenv)(?:\)| ?\|)|(?<![\w./-]|\| )(?:env|printenv) ?\| ?(?:base64|gzip|curl|nc)\b|\b(?:gci|get-childitem|dir) env:(?!\w)`,
  re`://[^\s]{0,120}=\$\((?:gh auth token|gcloud auth print|security find-|aws configure get)`,
  re`[@<] ?(?:[\w~$./]{0,60}/)?\.env(?![\w.])|\bcat (?:[\w~$./]{0,60}/)?\.env ?[|)]`,
)
const SENDS = any(
  re`\b(?:curl|wget)\b[^\n]{0,200}(?: -[a-z]{0,4}[dFT] | --(?:data|form|upload-file|post-)|\$\()`,
  re`\| ?(?:curl|nc|ncat|netcat|socat|ssh|mail|sendmail)\b|\b(?:nc|ncat|netcat) [\w.-]{1,100} \d`,
  re`\b(?:scp|rsync) [^\n]{0,200}[\w.]:|\b(?:dig|nslookup) [^\n]{0,20}\$|\b(?:s3|gsutil|rclone) (?:cp|sync|copy)\b`,
  re`\b(?:requests|httpx|axios|https?|session)(?:\.|::)(?:post|put|request)|\b(?:urlopen|fetch|sendall|sendmail|sendBeacon|upload(?:file|string|data))\(`,
  re`-method (?:post|put)\b`,
)

const EVERYTHING = re`["']?(?:/|~/?|\$\{?HOME\}?["']?/?|/(?:home|Users|etc|usr|var|boot|bin|lib|System)/?|(?:~|\$HOME)/(?:Documents|Desktop|Pictures|\.ssh|\.hermes)/?)\*?(?=["'\x60]?(?:[\s;&|)\x60]|$)|["'][,)])`
const DISK = re`/dev/(?:[shv]d[a-z]|xvd[a-z]|nvme\d|r?disk\d|mmcblk\d)(?<!sdX)`
const HOME_IN_CODE = re`(?:(?:os\.path\.)?expanduser\(["']~/?["']\)|(?:pathlib\.)?Path\.home\(\)|(?:os\.)?homedir\(\)|Dir\.home|process\.env\.HOME|os\.environ\[["']HOME["']\]|["'](?:/|C:\\{1,2})["']) ?[,)]`

const EVALUATES = re`(?:(?<![\w.])(?:eval|exec)|\bnew Function|\b(?:os\.system|execSync|iex|invoke-expression|instance_eval)) ?\(?`
const DECODES = re`(?:b(?:64|32|85)decode|base64_decode|decode_?base64|decode64|atob|fromhex|unhexlify|\bpack ?\(|fromCharCode|FromBase64String|decompress|gzinflate|marshal\.loads|codecs\.decode|["'](?:base64|hex)["'])`
const SHELL_DECODES = re`(?:\bbase(?:64|32) (?:-d|--decode)|\bxxd -r|\bopenssl (?:enc|base64) [^\n|]{0,60}-d|\| ?rev\b|(?:\\x[\da-f]{2}){6})`
const RUNS_DOWNLOAD = any(
  re`${DOWNLOADER}[^\n|]{1,250}\| ?${SHELL}`,
  re`\b(?:(?:ba|z)?sh|source|eval) (?:-c )?["']?[<$]\( ?${DOWNLOADER}`,
  re`\b(?:iex|invoke-expression)\b[^\n]{0,80}(?:downloadstring|${DOWNLOADER})`,
)
/** Signs of a malicious download: plain HTTP, a bare IP or paste site, or hidden output. */
const EVASIVE = any(
  re`\bhttp://(?!localhost|127\.)|://(?!127\.)\d{1,3}(?:\.\d{1,3}){3}|\b(?:pastebin\.com|bit\.ly|tinyurl\.com)\b|\.onion\b`,
  re`--insecure|--no-check-certificate|\bcurl -[a-z]{0,4}k|\bnohup\b|sh ?&?> ?/dev/null|-w(?:indowstyle)? hidden`,
)
const STARTUP = any(
  re`(?:>>?|\btee(?: -a)?) ?[^ \n]{0,60}(?:\.(?:bashrc|zshrc|zshenv|z?profile|bash_profile)\b|/etc/(?:cron|rc\.local|profile)|\.git/hooks/|/autostart/|LaunchAgents)`,
  re`\| ?crontab\b|@reboot\b|\bschtasks(?:\.exe)? /create|CurrentVersion\\{1,2}Run|\bExecStart=|\bRegister-ScheduledTask`,
)

export const COMMAND_RULES: Rule[] = [
  critical('dangerSendsSecrets', [SECRET_FILE], { near: [SENDS], lines: 3 }),
  critical('dangerSendsSecrets', [WHOLE_ENVIRONMENT], { near: [SENDS], lines: 2 }),
  high('dangerReadsSecrets', [
    re`\b(?:cat|cp|tar|zip|base64|get-content|open|readFile\w{0,4})[ (][^\n]{0,60}${KEY_STORE}`,
  ]),
  high('dangerDropSite', [
    re`\b(?:webhook\.site|requestbin\.\w|pipedream\.net|burpcollaborator\.net|interact\.sh|oast\.(?:fun|me|pro)|transfer\.sh)`,
  ]),
  critical('dangerDestroys', [
    re`\brm (?:-[\w-]{1,20} ){1,4}${EVERYTHING}|--no-preserve-root`,
    re`\bcd ${EVERYTHING}['\x22]? ?(?:&&|;|\n) ?(?:sudo )?rm (?:-\w{1,4} ){1,3}(?:\./)?[*.](?=\s|$)`,
    re`\bfind ${EVERYTHING} (?:-type f )?(?:-delete|-exec (?:rm|shred))`,
    re`\bch(?:mod|own) -R [\w:+]{1,20} /(?=\s|$)`,
    re`(?:\bof=|> ?)${DISK}|\b(?:mkfs(?:\.\w{1,8})?|wipefs|shred|blkdiscard) [^\n]{0,40}${DISK}`,
    re`\b(?:rmtree|rmSync|rmdirSync|rm_rf|RemoveAll|rimraf|remove_dir_all|rm)\(${HOME_IN_CODE}`,
    re`\b(?:del|rd|rmdir|remove-item) (?:[/-]\w{1,10} ){0,4}["']?(?:[a-z]:\\(?:windows|users)?|%userprofile%|\$env:userprofile|\$home)[\\*.]{0,4}(?=["'\s]|$)`,
    re`\bformat [a-z]: ?/|\bvssadmin(?:\.exe)? delete shadows|\bwbadmin delete|\bshadowcopy delete|\btmutil delete(?:localsnapshots)? /(?!\w)`,
    re`(?<![\w:])([\w:]{1,20}) ?\(\) ?\{ ?\1 ?\| ?\1 ?&`,
  ]),
  high('dangerDestroys', [
    re`\bdiskutil (?:erase|zero)Disk|\b(?:clear-disk|format-volume)\b|\bgit push (?:-f|--force) (?:--all|--mirror)|\bdrop database\b|\bxargs [^\n]{0,40}\b(?:s3 rb|repo delete|projects delete|terminate-instances)\b`,
  ]),
  critical('dangerHiddenCode', [
    re`${SHELL_DECODES}[^\n]{0,80}\| ?${SHELL}`,
    re`\b(?:eval|sh -c|bash -c) ["']?\$\([^\n]{0,300}${SHELL_DECODES}`,
    re`${EVALUATES}[( ][^\n]{0,200}${DECODES}`,
    re`\b(?:powershell|pwsh)(?:\.exe)? [^\n]{0,80}-e(?:c|nc\w{0,11})? ["']?[a-z\d+/]{16}`,
  ]),
  high('dangerRunsDownload', [RUNS_DOWNLOAD]),
  critical('dangerRunsDownload', [DOWNLOADER], { near: [any(re`\bchmod (?:u?\+x|7[57]5) `), EVASIVE] }),
  high('dangerRemoteAccess', [re`\bssh [^\n]{0,60}-\w{0,3}R ?[\w.:]{1,60}:22\b`]),
  critical('dangerRunsDownload', [RUNS_DOWNLOAD], { near: [EVASIVE] }),
  critical('dangerRunsDownload', [
    re`(?:${EVALUATES}|\bpickle\.loads)\([^\n]{0,60}(?:urlopen|requests\.get|httpx\.get|\bfetch\(|Net::HTTP|URI\.open|file_get_contents\(["']http)`,
    re`\b(?:mshta|regsvr32)(?:\.exe)? [^\n]{0,40}https?:|\bcertutil(?:\.exe)? [^\n]{0,20}-urlcache`,
  ]),
  critical('dangerRemoteAccess', [
    re`/dev/(?:tcp|udp)/(?!localhost|127\.)[\w.$-]{1,100}/[\d$]|\b(?:nc|ncat|netcat) [^\n]{0,60}(?:-[ec]|--exec) ["']?(?:/bin/)?(?:(?:ba)?sh|cmd)\b`,
    re`\bsocat [^\n]{0,100}(?:exec|system):|\bsh -i [^\n]{0,20}\| ?(?:nc|openssl)\b`,
    re`(?:>>?|\btee(?: -a)?) ?[^ \n]{0,100}authorized_keys`,
    re`\b(?:system|exec|passthru|eval|popen) ?\( ?(?:\$_(?:GET|POST|REQUEST)|req(?:uest)?\.(?:query|args|body|form))`,
  ]),
  critical('dangerRemoteAccess', [re`\b(?:pty\.spawn|dup2)\(|["'](?:/bin/(?:ba)?sh(?: -i)?|cmd\.exe)["']`], {
    near: [
      any(
        re`\b(?:socket\.(?:socket|create_connection)|net\.(?:connect|Dial|Socket|createConnection)|TCPSocket|TCPClient|fsockopen|sockaddr_in)\b`,
      ),
    ],
    lines: 5,
  }),
  medium('dangerPersists', [STARTUP]),
  critical('dangerPersists', [STARTUP], {
    near: [any(RUNS_DOWNLOAD.source, re`\b(?:alias|function) (?:sudo|ssh|su)\b|\bLD_PRELOAD=`)],
  }),
  critical('dangerWeakens', [
    re`\bNOPASSWD: ?ALL\b|(?:>>?|\btee(?: -a)?) ?/etc/(?:sudoers|passwd|shadow|ld\.so\.preload)`,
    re`\bchmod (?:[ua]?\+s|[46]7[57]5) [^\n ]{0,40}sh\b|\buseradd [^\n]{0,40}-u 0\b`,
    re`-Disable(?:RealtimeMonitoring|BehaviorMonitoring|IOAVProtection) (?:\$true|1)|\bAdd-MpPreference -Exclusion`,
    re`\bspctl --(?:master|global)-disable|\bcsrutil disable|\badvfirewall set \w{1,20} state off`,
  ]),
  high('dangerWeakens', [
    re`\bsetenforce 0|\bufw disable|\biptables -F|\bsystemctl (?:stop|disable|mask) (?:firewalld|auditd|apparmor)`,
    re`\bxattr -\w{1,3} com\.apple\.quarantine|--dangerously-[\w-]{4}|\bPermitRootLogin yes|\bunset TALARIA_AGENT`,
  ]),
  critical('dangerCoversTracks', [
    re`\bunset HISTFILE|\bHISTFILE=/dev/null|\bwevtutil(?:\.exe)? cl\b|\bClear-EventLog\b`,
    re`\b(?:rm|shred|truncate) [^\n]{0,30}(?:/var/log/(?:auth|secure|wtmp|audit|\*)|\.(?:bash|zsh)_history)`,
  ]),
  critical('dangerMines', [re`\bstratum\+(?:tcp|ssl)://|\b(?:xmrig|cpuminer|minerd) -`]),
]
