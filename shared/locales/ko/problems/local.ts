export const localProblems = {
  sourceInvalid: {
    message: '“{{name}}”은(는) Hugging Face의 GGUF 파일이 아닙니다.',
    fix: '.gguf 파일의 링크, owner/repo/file.gguf 또는 다음 중 하나를 입력하세요: {{known}}.',
  },
  sourceSplit: {
    message: '{{file}} 파일은 여러 파일로 나뉜 모델의 일부입니다.',
    fix: '단일 파일로 된 버전을 선택하세요.',
  },
  hubAddressInvalid: {
    message: 'HF_ENDPOINT 값이 일반 http 또는 https 주소가 아닙니다.',
    fix: '비밀번호나 쿼리 없이 지정하거나 설정을 해제하세요.',
  },
  hubNotFound: {
    message: '{{hub}}에 공개 파일 {{name}}이(가) 없습니다.',
    fix: '대소문자를 포함해 철자를 확인하거나 다른 모델을 선택하세요.',
  },
  hubRefused: {
    message: '{{hub}}에서 {{name}} 요청을 거부했습니다(HTTP {{status}}).',
    fix: '로그인이 필요하거나 이 네트워크에서 차단되었을 수 있습니다. 브라우저로 받은 뒤 파일을 선택하세요.',
  },
  hubUnverifiable: {
    message:
      '{{hub}}에서 {{name}}의 크기, 리비전, SHA-256을 제공하지 않아 검증할 수 없으므로 다운로드하지 않았습니다.',
    fix: 'HF_ENDPOINT와 프록시를 확인하거나, 직접 받은 뒤 파일을 선택하세요.',
  },
  hubInsecure: {
    message: '다운로드가 암호화되지 않은 {{url}} 주소로 리디렉션되었습니다.',
    fix: 'HF_ENDPOINT와 프록시를 확인하세요.',
  },
  hubUnreachable: {
    message: '{{hub}}에서 여러 번 시도했지만 다운로드하지 못했습니다: {{detail}}.',
    fix: '연결을 확인하고 다시 시도하세요. 이미 받은 부분은 보관됩니다.',
  },
  downloadNoRoom: {
    message: '다운로드하려면 {{path}}에 {{needed}}가 필요하지만 {{free}}만 남아 있습니다.',
    fix: '공간을 확보하거나, 더 작은 모델을 고르거나, TALARIA_MODELS_DIR을 다른 디스크의 폴더로 지정하세요.',
  },
  downloadBusy: {
    message: '다른 창이나 터미널에서 {{file}} 파일을 다운로드하고 있습니다.',
    fix: '끝날 때까지 기다리거나 그곳에서 중지하세요.',
  },
  downloadNameTaken: {
    message: '{{path}} 파일이 이미 있지만 허브의 파일과 다릅니다. 변경하지 않았습니다.',
    fix: '바꾸려면 먼저 설정이나 다음 명령으로 {{file}} 파일을 삭제하세요: talaria model remove',
  },
  downloadCorrupt: {
    message: '받은 {{file}} 파일이 허브의 SHA-256과 일치하지 않아 삭제했습니다.',
    fix: '다시 다운로드하세요. 반복되면 프록시나 디스크가 파일을 손상시키는 것일 수 있습니다.',
  },
  downloadStopped: {
    message: '{{file}} 다운로드를 중지했습니다.',
    fix: '이미 받은 부분은 보관됩니다. 다시 다운로드하면 이어받습니다.',
  },
  localNotDownloaded: {
    message: '{{name}} 모델을 아직 다운로드하지 않았습니다.',
    fix: '다음 명령으로 받으세요: talaria model download {{name}}',
  },
  localAbsent: {
    message: '{{folder}} 폴더에 “{{name}}” 모델이 없습니다.',
    fix: '다음 명령으로 목록을 확인하세요: talaria model list',
  },
  removeOutside: {
    message: '{{path}} 파일은 {{folder}} 폴더에 있지 않아 삭제하지 않았습니다.',
    fix: 'Talaria는 모델 폴더의 파일만 삭제합니다. 이 파일을 그만 쓰려면: talaria model use --off',
  },
}
