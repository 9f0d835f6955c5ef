export const fileProblems = {
  attachmentKind: {
    message: '{{name}}은(는) 텍스트, PDF, Word·Excel 파일, PNG·JPEG·GIF·WebP 이미지가 아닙니다.',
    fix: '변환하거나 에이전트에게 경로를 알려 주세요.',
  },
  attachmentUnreadable: {
    message: '{{name}}을(를) 읽을 수 없습니다.',
    fix: '폴더라면 그 안의 파일을 첨부하세요.',
  },
  documentUnreadable: {
    message: '{{name}}을(를) {{kind}} 형식으로 읽을 수 없습니다({{cause}}).',
    fix: '암호가 있거나 손상되었다면 일반 사본으로 저장하세요.',
  },
  documentSlow: {
    message: '{{name}} 변환이 {{seconds}}초 안에 끝나지 않았습니다.',
    fix: '더 작은 파일로 나누세요.',
  },
  documentHasNoText: {
    message: '{{name}}에 텍스트가 없습니다. 스캔 문서일 수 있습니다.',
    fix: '페이지를 이미지로 바꾸거나 OCR을 실행하세요.',
  },
  lineHasBadBytes: {
    message:
      '{{path}}에서 바꾸려는 줄에 {{encoding}}이(가) 아닌 바이트가 있어 손실됩니다. 아무것도 쓰지 않았습니다.',
    fix: '그 줄을 그대로 두거나 �를 올바른 문자로 바꾸세요.',
  },
  changedSinceRead: {
    message: '{{path}}이(가) 읽은 뒤에 바뀌었습니다. 아무것도 쓰지 않았습니다.',
    fix: '다시 읽고 추가된 내용을 유지하세요.',
  },
  lineNumbersLeftIn: {
    message: '텍스트에 read_file의 줄 번호가 남아 있습니다. 아무것도 쓰지 않았습니다.',
    fix: '각 줄 앞의 “12|”를 빼고 보내세요.',
  },
  patchNearMiss: {
    message: '바꿀 텍스트가 {{file}}에 없습니다. 가장 비슷한 부분은 {{from}}번째 줄부터입니다:\n{{text}}\n',
    fix: '이 부분이 맞다면 그대로 인용하세요.',
  },
  fileIsImage: {
    message: '{{path}}은(는) 이미지입니다.',
    fix: 'vision_analyze 도구가 있으면 그것으로 보세요.',
  },
  fileNotImage: {
    message: '{{path}}은(는) PNG, JPEG, GIF, WebP 이미지가 아닙니다.',
    fix: '먼저 변환하세요.',
  },
  modelSeesNoImages: {
    message: '{{model}}은(는) 이미지를 볼 수 없습니다.',
    fix: '사용자가 config.yaml의 auxiliary.vision에 이미지를 볼 수 있는 모델을 지정할 수 있습니다.',
  },
  changeNotKept: {
    message: '{{path}}은(는) 너무 커서 사본을 보관하지 못해 그대로 두었습니다.',
    fix: '버전 관리나 백업에서 복원하세요.',
  },
  fileInUse: {
    message: '{{path}}에 쓸 수 없습니다. 다른 프로그램이 열고 있거나 읽기 전용입니다.',
    fix: '그 프로그램에서 닫거나 권한을 확인한 뒤 다시 시도하세요.',
  },
}
