export const installProblems = {
  installUrl: {
    message: '“{{url}}”은(는) git URL이 아닙니다.',
    fix: 'https://host/owner/repository, ssh://… 또는 git@host:owner/repository 형식을 사용하세요.',
  },
  installUrlSecret: {
    message: 'URL에 사용자 이름이나 비밀번호가 있어 기록에 남게 됩니다.',
    fix: '이를 빼고 git 자격 증명 도우미나 SSH 키로 로그인하세요.',
  },
  installUrlPlain: {
    message: '{{url}}은(는) 암호화되지 않아 전송 중에 스킬이 바뀔 수 있습니다.',
    fix: 'https 또는 ssh 주소를 사용하세요.',
  },
  installUrlLocal: {
    message: 'URL이 아니라 이 컴퓨터의 위치입니다.',
    fix: '“폴더 선택”을 사용하세요.',
  },
  installRef: {
    message: '“{{ref}}”은(는) 브랜치, 태그, 커밋의 이름이 될 수 없습니다.',
    fix: '# 뒤의 내용을 확인하세요.',
  },
  installNoGit: {
    message: 'Git이 설치되지 않았거나 PATH에 없습니다.',
    fix: 'git을 설치하거나, 스킬을 내려받아 폴더에서 설치하세요.',
  },
  installGitFailed: {
    message: 'Git이 {{url}}을(를) 가져오지 못했습니다: {{cause}}.',
    fix: '주소와 참조를 확인하세요. 비공개 저장소에는 입력 없이 동작하는 자격 증명 도우미나 SSH 키가 필요합니다.',
  },
  installTimeout: {
    message: '{{url}}을(를) 가져오는 데 {{seconds}}초가 넘게 걸렸습니다.',
    fix: '다시 시도하거나 직접 복제한 뒤 폴더에서 설치하세요.',
  },
  installTooLarge: {
    message: '{{url}}의 크기가 {{mebibytes}}MiB를 넘습니다.',
    fix: '직접 복제한 뒤 스킬 폴더에서 설치하세요.',
  },
  installTooWide: {
    message: '{{path}}에 폴더가 {{limit, number}}개 넘게 있습니다.',
    fix: '스킬 자체의 폴더를 지정하세요.',
  },
  installFolderMissing: {
    message: '{{path}}에 폴더가 없습니다.',
    fix: '경로를 확인하세요. git URL은 https://, ssh:// 또는 git@으로 시작합니다.',
  },
  installPathMissing: {
    message: '{{source}}에 {{folder}} 폴더가 없습니다.',
    fix: '스킬이 옮겨졌다면 저장소 URL에서 설치하세요.',
  },
  installNoSkills: {
    message: '{{source}}에서 스킬을 찾지 못했습니다.',
    fix: '스킬은 SKILL.md 파일이 있는 폴더입니다.',
  },
  installNotOffered: {
    message: '{{source}}에 {{name}} 스킬이 없습니다.',
    fix: '목록에 있는 스킬을 지정하세요.',
  },
  installNoSource: {
    message: 'Talaria가 설치한 스킬이 아니어서 {{name}}의 출처를 모릅니다.',
    fix: '폴더나 URL에서 한 번 설치하면 그 뒤로 업데이트할 수 있습니다.',
  },
  installOriginDamaged: {
    message: '스킬의 출처가 적힌 {{path}} 파일이 손상되었습니다.',
    fix: '출처에서 스킬을 다시 설치하세요.',
  },
  installDangerous: {
    message: '검사 결과 {{name}} 스킬은 위험하여 설치하지 않았습니다.',
    fix: '발견 사항을 읽어 보세요. 신뢰한다면 텍스트를 인용한 항목은 직접 허용할 수 있습니다.',
  },
  installCaution: {
    message: '검사 결과 {{name}} 스킬은 주의가 필요하여 아무것도 바꾸지 않았습니다.',
    fix: '발견 사항을 읽고, 받아들이려면 --force를 추가하세요.',
  },
  installOverwrites: {
    message: '{{name}} 스킬이 이미 {{path}}에 있어 아무것도 바꾸지 않았습니다.',
    fix: '차이를 읽고, 적용하려면 --yes를 추가하세요.',
  },
  installDeclined: {
    message: '아무것도 바꾸지 않았습니다.',
    fix: '',
  },
  installChanged: {
    message: '미리보기 이후 이 컴퓨터에서 {{name}} 스킬이 바뀌어 아무것도 쓰지 않았습니다.',
    fix: '새 미리보기를 읽고 다시 시도하세요.',
  },
  installClosed: {
    message: '출처가 더 이상 열려 있지 않습니다.',
    fix: '설치를 다시 시작하세요.',
  },
  installRenamed: {
    message: '출처에서 {{name}}의 이름이 {{renamed}}(으)로 바뀌었습니다.',
    fix: '새 스킬로 설치한 뒤 이전 스킬을 삭제하세요.',
  },
  installAmbiguous: {
    message: '이름이 {{name}}인 스킬이 이미 여러 개 있습니다: {{refs}}.',
    fix: '먼저 하나만 남기고 이름을 바꾸거나 삭제하세요.',
  },
  installOverLink: {
    message: '{{path}}은(는) 링크여서 설치하면 링크 대상이 바뀝니다.',
    fix: '먼저 링크를 삭제하세요.',
  },
  installFolderTaken: {
    message: '{{path}}에 이미 다른 내용이 있습니다.',
    fix: '다른 카테고리에 스킬을 설치하세요.',
  },
  installNamesake: {
    message: '{{path}}의 이름도 {{name}}입니다.',
    fix: '둘 중 하나만 불러옵니다. 프로젝트, 프로필, 외부 스킬 순입니다.',
  },
  installStays: {
    message: '스킬은 {{path}}에 그대로 있습니다.',
    fix: '카테고리는 새 스킬에만 적용됩니다.',
  },
  installHoldsOthers: {
    message: '폴더 안의 다른 스킬도 함께 설치됩니다: {{files}}.',
    fix: '함께 검사했으며 각자의 이름으로 불러올 수 있습니다.',
  },
  installIgnored: {
    message: 'git이 무시하거나 비공개인 파일은 제외했습니다: {{files}}.',
    fix: '스킬에 필요한 파일이라면 설치한 뒤 추가하세요.',
  },
  overruleOutdated: {
    message: '지금 검사에 걸린 텍스트와 달라 아무것도 허용하지 않았습니다.',
    fix: '발견 사항을 다시 읽어 보세요.',
  },
  overruleNothing: {
    message: '{{path}} 경로에는 직접 허용할 수 있는 발견 사항이 없습니다.',
    fix: '폴더에서 제외된 항목을 보려면 그 폴더에서 실행하세요: talaria overrule',
  },
  installNeedsReview: {
    message: '먼저 살펴봐야 해서 설치하지 않았습니다: {{names}}.',
    fix: '이름을 눌러 이유를 확인하세요.',
  },
}
