export const profileProblems = {
  profileIsHome: {
    message: '“default” 프로필은 Hermes 홈 자체이므로 이름을 바꾸거나 삭제할 수 없습니다.',
    fix: '다른 이름으로 사용하려면 복제하세요.',
  },
  profileBusy: {
    message: '에이전트가 “{{name}}” 프로필에서 작업 중입니다.',
    fix: '끝날 때까지 기다리거나 중지하세요.',
  },
  profileHasJob: {
    message: '“{{name}}” 프로필에서 예약 작업({{job}})이 실행 중입니다.',
    fix: '끝날 때까지 기다리거나 중지하세요.',
  },
  profileHasGateway: {
    message: '“{{name}}” 프로필에서 게이트웨이가 실행 중입니다(프로세스 {{pid}}).',
    fix: '먼저 중지하세요. 이미 중지되었다면 {{path}} 파일을 삭제하세요.',
  },
  trashFailed: {
    message: '{{path}} 폴더를 휴지통으로 옮기지 못했습니다: {{cause}}',
    fix: '아무것도 삭제하지 않았습니다. 이 드라이브에 휴지통이 없다면 폴더를 직접 삭제하세요.',
  },
  profileTooLarge: {
    message:
      '{{path}} 경로의 내용이 프로필 압축 파일의 한도({{gibibytes}} GiB 또는 파일 {{files, number}}개)를 넘습니다.',
    fix: '큰 폴더를 프로필 밖으로 옮긴 뒤 다시 내보내세요.',
  },
  archiveExists: {
    message: '{{path}} 파일이 이미 있습니다.',
    fix: '--output 옵션으로 다른 파일을 지정하거나 --force 옵션을 추가하세요.',
  },
  archiveUnreadable: {
    message: '{{path}} 파일은 온전한 .tar.gz 압축 파일이 아닙니다: {{cause}}',
    fix: '다시 내보내거나 다운로드하세요.',
  },
  archiveNotProfile: {
    message: '{{path}} 파일에는 프로필이 든 폴더가 정확히 하나만 있어야 합니다.',
    fix: 'Talaria나 Hermes에서 내보낸 압축 파일을 선택하세요.',
  },
  archiveEscapes: {
    message: '{{path}} 파일의 “{{entry}}” 항목이 프로필 폴더 밖을 가리킵니다.',
    fix: '아무것도 가져오지 않았습니다. 새로 내보낸 파일을 요청하세요.',
  },
  archiveOfDefault: {
    message: '{{path}} 파일에 든 “default” 프로필은 모든 Hermes 홈에 이미 있습니다.',
    fix: '--name 옵션으로 다른 이름을 지정하세요.',
  },
  leftOutLink: {
    message: '{{file}} 파일은 링크이거나 특수 파일이어서 제외했습니다.',
    fix: '필요하면 링크 대상을 직접 복사하세요.',
  },
  leftOutKey: {
    message: '{{file}} 파일은 키가 들어 있거나 그럴 가능성이 있어 제외했습니다.',
    fix: '필요하면 직접 복사하세요.',
  },
  keysRemoved: {
    message: '압축 파일에 든 {{file}} 사본에서 키를 삭제했습니다.',
    fix: '가져온 뒤 다시 설정하세요.',
  },
  soulChanged: {
    message: '편집을 시작한 뒤 {{path}} 파일이 변경되어 저장하지 않았습니다.',
    fix: '입력한 내용은 남아 있습니다. 둘을 비교한 뒤 하나를 선택하세요.',
  },
}
