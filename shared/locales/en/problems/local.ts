export const localProblems = {
  sourceInvalid: {
    message: '“{{name}}” does not name a GGUF file on Hugging Face.',
    fix: 'Give the link to a .gguf file, owner/repo/file.gguf, or one of: {{known}}.',
  },
  sourceSplit: {
    message: '{{file}} is one piece of a model that is split into several files.',
    fix: 'Choose a version that comes as a single file.',
  },
  hubAddressInvalid: {
    message: 'HF_ENDPOINT is not a plain http or https address.',
    fix: 'Give it without a password or a query, or unset it.',
  },
  hubNotFound: {
    message: '{{hub}} has no public file {{name}}.',
    fix: 'Check the spelling, capitals included, or choose another model.',
  },
  hubRefused: {
    message: '{{hub}} refused to give {{name}} (HTTP {{status}}).',
    fix: 'It may need a sign-in, or be blocked on this network. Download it in a browser, then choose the file.',
  },
  hubUnverifiable: {
    message:
      '{{hub}} does not give the size, revision and SHA-256 of {{name}}, so it could not be verified and was not downloaded.',
    fix: 'Check HF_ENDPOINT and any proxy, or download it yourself and choose the file.',
  },
  hubInsecure: {
    message: 'The download was redirected to {{url}}, which is not encrypted.',
    fix: 'Check HF_ENDPOINT and any proxy.',
  },
  hubUnreachable: {
    message: 'The download from {{hub}} failed after several tries: {{detail}}.',
    fix: 'Check the connection and try again. Whatever has arrived is kept.',
  },
  downloadNoRoom: {
    message: 'The download needs {{needed}} in {{path}}, and only {{free}} is free.',
    fix: 'Free some space, choose a smaller model, or set TALARIA_MODELS_DIR to a folder on another disk.',
  },
  downloadBusy: {
    message: '{{file}} is being downloaded in another window or terminal.',
    fix: 'Wait for it to finish, or stop it there.',
  },
  downloadNameTaken: {
    message: '{{path}} is already there, and is not the file that the hub has. It was left alone.',
    fix: 'To replace it, first remove {{file}}, in Settings or with: talaria model remove',
  },
  downloadCorrupt: {
    message: 'What arrived for {{file}} does not match the hub’s SHA-256, and has been deleted.',
    fix: 'Download it again. If that recurs, a proxy or the disk may be damaging it.',
  },
  downloadStopped: {
    message: 'The download of {{file}} was stopped.',
    fix: 'Whatever has arrived is kept: download it again to resume.',
  },
  localNotDownloaded: {
    message: '{{name}} is not downloaded yet.',
    fix: 'Get it with: talaria model download {{name}}',
  },
  localAbsent: {
    message: 'There is no model “{{name}}” in {{folder}}.',
    fix: 'See what is there with: talaria model list',
  },
  removeOutside: {
    message: '{{path}} is not in {{folder}}, so it was not deleted.',
    fix: 'Talaria deletes only from its models folder. To stop using the file: talaria model use --off',
  },
} as const
