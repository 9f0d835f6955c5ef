export const gatewayProblems = {
  toolNotHere: {
    message: '이 채널에서는 {{name}} 도구가 꺼져 있습니다.',
    fix: '사용자가 설정에서 터미널 및 파일 도구를 켤 수 있습니다.',
  },
}
