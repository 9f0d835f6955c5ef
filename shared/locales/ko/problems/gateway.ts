export const gatewayProblems = {
  toolNotHere: {
    message: '이 채널에서는 {{name}} 도구가 꺼져 있습니다.',
    fix: '사용자가 설정에서 터미널 및 파일 도구를 켤 수 있습니다.',
  },
  toolNeedsUser: {
    message: '{{name}}에 답할 사람이 없습니다.',
    fix: '스스로 결정하고 무엇을 가정했는지 밝히세요.',
  },
}
