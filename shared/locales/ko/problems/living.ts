export const livingProblems = {
  undoMoved: {
    message: '그 항목은 이후 {{file}}(으)로 옮겨져 되돌린 것이 없습니다.',
    fix: '먼저 이동을 되돌리거나 그곳에서 삭제하세요.',
  },
  installNeedsReview: {
    message: '먼저 살펴봐야 해서 설치하지 않았습니다: {{names}}.',
    fix: '이름을 눌러 이유를 확인하세요.',
  },
  fileInUse: {
    message: '{{path}}에 쓸 수 없습니다. 다른 프로그램이 열고 있거나 읽기 전용입니다.',
    fix: '그 프로그램에서 닫거나 권한을 확인한 뒤 다시 시도하세요.',
  },
}
