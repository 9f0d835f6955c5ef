export const fencePhrases = {
  commandChangeSaved:
    '명령이 {{target}}을(를) 변경했습니다. 에이전트의 변경으로 기록되었으며 되돌릴 수 있습니다.',
  commandChangeWaits: '명령이 {{target}}을(를) 변경했습니다. 원래대로 되돌렸고, 변경은 승인을 기다립니다.',
  commandChangeRefused: '명령이 {{target}}을(를) 변경했습니다. 거부되어 원래대로 되돌렸습니다. {{cause}}',
  commandChangeStays: '명령이 {{target}}을(를) 변경했으며 되돌리지 못했습니다. {{cause}}',
  commandChangeUncovered:
    'Talaria는 스킬의 .git 폴더, 패키지, 캐시, 로그의 사본을 두지 않습니다. {{target}}에 있던 것은 명령이 남긴 그대로입니다.',
  changeMoveSkill: '{{name}} 스킬을 {{folder}}(으)로 이동',
  contextFileChanged: '이 폴더의 새 세션이 따르는 {{file}} 변경',

  fenceStopped:
    '울타리가 이 명령을 막았을 수 있습니다. 메모리, 스킬, 설정은 읽기 전용이고 키는 숨겨져 있으며 권한을 높일 수 없습니다.',
  fenceStoppedFree:
    '울타리가 이 명령을 막았을 수 있습니다. {{folder}}, 임시 폴더, 패키지 캐시에만 쓸 수 있고 자격 증명은 숨겨져 있습니다.',

  protectionFence:
    '명령은 울타리({{kind}}) 안에서 실행됩니다. 메모리, 스킬, 설정을 바꾸거나 키 파일을 열 수 없습니다.',
  protectionNone:
    '여기에는 울타리가 없어 명령이 사용자의 권한으로 실행됩니다. 메모리, 스킬, 설정에 생긴 변경은 실행 후에 찾아 되돌리거나 기록합니다.',
  protectionGetBubblewrap:
    'bubblewrap을 설치하고 Talaria를 다시 시작하세요. 이미 설치되어 있다면 시스템이 사용자 네임스페이스를 막고 있는 것입니다.',
  protectionQuicker: 'bubblewrap을 설치하면 명령이 더 빨리 시작됩니다.',
  protectionTurnOn: 'talaria.fence를 on으로 설정하세요.',
  protectionNoneOffered:
    '이 시스템에는 Talaria가 쓸 수 있는 울타리가 없습니다. 명령을 가두려면 WSL, 컨테이너 또는 다른 계정에서 Talaria를 실행하세요.',

  askManual: '모든 명령을 실행하기 전에 묻도록 설정되어 있습니다.',
  askNotAllowed: '“{{part}}”은(는) 읽기 전용도 아니고 허용 목록에도 없습니다.',
  askNotUnderstood: '텍스트만으로는 무엇이 실행될지 알 수 없습니다.',
  askDangerous: '위험: “{{part}}”에 {{danger}}이(가) 있습니다.',
  askSends: '“{{part}}”은(는) 작업을 다른 컴퓨터로 보내며, 사용자의 자격 증명으로 실행됩니다.',
  askOutside:
    '에이전트가 울타리 밖에서 실행하려고 합니다. 그러면 키를 읽을 수 있고 사용자가 쓸 수 있는 모든 곳에 쓸 수 있습니다.',
  askHook:
    'config.yaml이 이 프로그램을 에이전트의 도구보다 먼저 실행할 가드로 지정합니다. 아직 동의하지 않았습니다.',
  askOutsideFolder: '작업 폴더 밖에 있는 파일입니다.',
  askInGit: '저장소의 .git에 속한 파일입니다. 그 설정과 훅은 프로그램을 실행할 수 있습니다.',
  askSensitive: '시스템 파일이거나 로그인할 때 실행되는 파일입니다.',
  askContextFile: '이 폴더의 새 세션이 이 파일을 따르며, 에이전트가 배우는 내용은 사용자가 승인합니다.',

  dangerDelete: '재귀 삭제',
  dangerDisk: '디스크 덮어쓰기',
  dangerPrivileges: '권한 상승',
  dangerPermissions: '지나치게 넓은 권한',
  dangerSystemFiles: '시스템 또는 로그인 파일',
  dangerShutdown: '컴퓨터나 서비스 중지',
  dangerKill: '이름으로 프로세스 종료',
  dangerDownloadedCode: '내려받거나 디코딩한 코드 실행',
  dangerGit: 'Git 작업 손실',
  dangerData: '데이터 삭제',
  dangerOwnFiles: '에이전트 자신의 키와 지식',
}
