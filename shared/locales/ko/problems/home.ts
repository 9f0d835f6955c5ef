export const homeProblems = {
  unexpected: {
    message: '예기치 않은 오류가 발생했습니다: {{detail}}.',
    fix: '다시 시도하세요. 문제가 계속되면 제보해 주세요.',
  },

  fileUnreadable: {
    message: '{{path}} 파일을 읽을 수 없습니다({{cause}}).',
    fix: '권한을 확인하고 이 파일을 사용 중인 프로그램을 닫으세요. 그전에는 변경할 수 없습니다.',
  },
  fileUnwritable: {
    message: '{{path}} 파일에 쓸 수 없습니다({{cause}}).',
    fix: '파일과 폴더의 권한을 확인한 뒤 다시 시도하세요.',
  },
  diskFull: {
    message: '디스크가 가득 차서 {{path}} 파일을 변경하지 못했습니다.',
    fix: '공간을 확보한 뒤 다시 시도하세요.',
  },
  notAFile: { message: '{{path}} 경로는 일반 파일이 아닙니다.', fix: '다른 곳으로 옮기세요.' },
  fileTooLarge: {
    message: '{{path}} 파일은 {{bytes, number}}바이트로, {{mebibytes}} MiB 한도를 넘습니다.',
    fix: '내용을 줄이거나 파일을 나누세요.',
  },
  danglingLink: {
    message: '{{path}} 링크가 가리키는 대상이 없습니다.',
    fix: '대상을 복원하거나 링크를 삭제하세요.',
  },
  fileChanged: {
    message: '저장하는 순간 다른 프로그램이 {{path}} 파일을 변경했습니다. 아무것도 저장하지 않았습니다.',
    fix: '다시 시도하세요.',
  },
  legacyEncoding: {
    message:
      '{{path}} 파일은 UTF-8이 아닙니다. {{line}}번째 줄이 windows-1252나 cp949 같은 레거시 코드 페이지로 보입니다.',
    fix: 'UTF-8로 변환하세요. 그전에는 변경할 수 없습니다.',
  },
  utf16: {
    message: '{{path}} 파일은 Hermes가 읽을 수 없는 UTF-16으로 저장되어 있습니다.',
    fix: 'UTF-8로 변환하세요.',
  },
  lockTimeout: {
    message:
      '다른 프로그램이 {{path}} 파일을 {{seconds}}초 동안 잠그고 있습니다. 아무것도 저장하지 않았습니다.',
    fix: '멈춘 Hermes나 Talaria를 닫은 뒤 다시 시도하세요.',
  },
  databaseNewer: {
    message: '{{path}} 파일은 더 새로운 버전의 Talaria에서 저장되었습니다.',
    fix: 'Talaria를 업데이트하세요. 파일은 그대로 두었습니다.',
  },
  databaseCorrupt: {
    message: '{{path}} 파일이 손상되어 그대로 두었습니다.',
    fix: '백업에서 복원하거나, 다른 곳으로 옮기고 새로 시작하세요.',
  },
  loginOtherHome: {
    message:
      'macOS는 로그인할 때 기본 Hermes 홈으로만 Talaria를 시작합니다. 사용 중인 Hermes 홈은 {{root}} 경로입니다.',
    fix: '로그인한 뒤 이 홈을 직접 열거나 ~/.hermes로 옮기세요.',
  },
  watchFailed: {
    message: '외부 변경이 자동으로 표시되지 않을 수 있습니다({{cause}}).',
    fix: '창이 활성화될 때마다 변경 내용을 읽어 옵니다.',
  },

  profileMissing: {
    message: '{{path}} 경로에 “{{name}}” 프로필이 없습니다.',
    fix: '다음 명령으로 프로필을 확인하세요: talaria profile list',
  },
  activeProfileMissing: {
    message: '{{path}} 파일에 지정된 “{{name}}” 프로필이 없습니다.',
    fix: '다음 명령으로 다른 프로필을 선택하세요: talaria profile use default',
  },
  profileName: {
    message: '“{{name}}” 이름은 프로필에 사용할 수 없습니다.',
    fix: '영문자(a–z), 숫자, 하이픈, 밑줄로 64자까지 입력하세요. 첫 글자는 영문자나 숫자여야 합니다.',
  },
  profileReserved: {
    message: '“{{name}}” 이름은 Hermes에 예약되어 있습니다.',
    fix: '다른 이름을 사용하세요.',
  },
  profileTaken: {
    message: '{{path}} 경로에 “{{name}}” 프로필이 이미 있습니다.',
    fix: '다른 이름을 사용하세요.',
  },
  otherHome: {
    message: '{{path}} 경로에도 Hermes 데이터가 있지만, 사용 중인 Hermes 홈은 {{root}} 경로입니다.',
    fix: '다른 Hermes 홈을 사용하려면 HERMES_HOME을 해당 경로로 설정하세요.',
  },

  configSyntax: {
    message: '{{path}} 파일의 {{line}}번째 줄에 구문 오류가 있습니다: {{cause}}.',
    fix: '텍스트 편집기에서 해당 줄을 고치세요. 그전에는 이 파일에 저장하지 않으며, 에이전트의 모든 변경이 승인을 기다립니다.',
  },
  configValue: {
    message: '{{path}} 파일의 {{key}} 값({{value}})이 올바르지 않아 {{used}} 값을 대신 사용합니다.',
    fix: '다음 명령으로 설정하세요: talaria config set {{key}} VALUE',
  },
  autoLoadNotAList: {
    message:
      '{{path}} 파일의 skills.auto_load 값이 목록이 아닙니다. Talaria는 목록으로 읽지만 Hermes는 무시합니다.',
    fix: '다음과 같이 작성하세요: auto_load: [{{names}}]',
  },
  envSyntax: {
    message: '{{path}} 파일의 {{line}}번째 줄을 읽을 수 없어 건너뜁니다.',
    fix: 'NAME=value 형식으로 작성하세요.',
  },
  configNotASection: {
    message: 'config.yaml의 {{key}} 키는 설정 섹션이 아니라 단일 값입니다.',
    fix: '다음 명령으로 삭제하세요: talaria config unset {{key}}',
  },
  configIsASection: {
    message: '{{key}} 키는 단일 설정이 아니라 섹션입니다.',
    fix: '{{key}}.KEY 형식으로 하위 키를 지정하세요.',
  },
  configEditUnsafe: {
    message: '다른 설정을 건드리지 않고는 {{key}} 값을 변경할 수 없습니다. YAML 앵커 때문일 가능성이 큽니다.',
    fix: 'config.yaml 파일을 직접 편집하세요. 아무것도 저장하지 않았습니다.',
  },
  configKey: {
    message: '올바른 키가 아닙니다: “{{key}}”.',
    fix: 'memory.write_approval처럼 이름을 점으로 이어 작성하세요.',
  },
  configUnset: { message: '{{key}} 값이 설정되어 있지 않습니다.', fix: '' },
  configWantsSwitch: {
    message: '{{key}} 키에는 “{{typed}}” 값을 사용할 수 없습니다.',
    fix: 'on 또는 off를 입력하세요.',
  },
  configWantsCount: {
    message: '{{key}} 키에는 “{{typed}}” 값을 사용할 수 없습니다.',
    fix: '1 이상의 정수를 입력하세요.',
  },
  configWantsAmount: {
    message: '{{key}} 키에는 “{{typed}}” 값을 사용할 수 없습니다.',
    fix: '0.5처럼 0 이상의 숫자를 입력하세요.',
  },
  configLiteral: {
    message: '{{key}} 키에는 “{{typed}}” 값을 사용할 수 없습니다.',
    fix: '목록은 [a, b], 섹션은 {key: value} 형식으로 작성하세요.',
  },
  agentForbidden: {
    message: '에이전트는 이 작업을 할 수 없습니다: {{action}} (TALARIA_AGENT 설정됨).',
    fix: '사용자가 자신의 터미널이나 앱 창에서 직접 할 수 있습니다.',
  },
  outputLost: {
    message: '출력을 쓸 수 없습니다({{cause}}).',
    fix: '출력을 보내는 위치와 디스크 여유 공간을 확인하세요.',
  },
}
