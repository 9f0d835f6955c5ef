export const curatorProblems = {
  usageCorrupt: {
    message: '{{path}} 파일이 손상되어 사용 횟수와 보호 상태를 읽을 수 없습니다.',
    fix: '파일을 고치세요. 그러지 않으면 다음에 스킬을 사용할 때 따로 옮겨 두고 새 파일을 만듭니다.',
  },
  usageSetAside: {
    message:
      '손상된 사용 기록 파일을 {{path}} 경로로 옮겼습니다. 횟수는 처음부터 다시 세며, 스킬의 보호가 풀렸습니다.',
    fix: '다시 보호하거나 필요한 내용을 복사한 뒤 파일을 삭제하세요.',
  },
  jsonCorrupt: {
    message: '{{path}} 파일은 올바른 JSON이 아닙니다.',
    fix: '고치거나 다른 곳으로 옮기세요.',
  },
  curatorDisabled: {
    message: 'config.yaml에서 큐레이터가 꺼져 있습니다.',
    fix: '다음 명령으로 켜세요: talaria config set curator.enabled on',
  },
  notArchived: {
    message: '보관함에 “{{name}}” 스킬이 없습니다.',
    fix: '다음 명령으로 보관함을 확인하세요: talaria curator status',
  },
  archiveExempt: {
    message: '큐레이터는 이제 “{{name}}” 스킬을 건드리지 않습니다. {{reason}}.',
    fix: '이 변경을 거부하거나 스킬을 직접 보관하세요.',
  },
  archiveNotDue: {
    message: '“{{name}}” 스킬은 더 이상 보관할 만큼 오래 쓰이지 않은 상태가 아닙니다.',
    fix: '이 변경을 거부하거나 스킬을 직접 보관하세요.',
  },
  restoreTaken: {
    message: '{{path}} 폴더가 이름이나 위치를 차지하고 있어 보관된 “{{name}}” 스킬을 복원할 수 없습니다.',
    fix: '먼저 그 폴더를 보관하거나, 이름을 바꾸거나, 옮기세요.',
  },
  skillBundled: {
    message:
      '“{{name}}” 스킬은 Hermes에 기본 포함되어 있어 curator.prune_builtins 설정으로만 정리 여부가 정해집니다.',
    fix: '모든 기본 스킬에 적용되는 이 설정을 바꾸거나, 이 스킬을 보호 또는 보관하세요.',
  },
  archiveNotOurs: {
    message: '“{{name}}” 스킬은 프로필 밖({{path}})에 있어 큐레이터와 보관함이 건드리지 않습니다.',
    fix: '대신 스킬을 끄세요.',
  },
}
