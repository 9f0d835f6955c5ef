export const noteProblems = {
  noteTooLong: {
    message: '“{{text}}”이(가) 노트 한도 {{limit, number}}자를 넘습니다.',
    fix: '나누거나 스킬로 만드세요.',
  },
  noteGone: { message: '이 노트는 그 뒤에 바뀌었거나 삭제되었습니다.', fix: '메모리 → 노트에서 확인하세요.' },
  folderOnlyForNotes: {
    message: '폴더로 한정할 수 있는 것은 노트뿐입니다.',
    fix: 'target을 notes로 하거나 folder를 빼세요.',
  },
  importEmpty: {
    message: '{{name}}에 가져올 내용이 없습니다.',
    fix: '목록이나 § 줄로 나눈 항목을 넣으세요.',
  },
  importTooMany: { message: '{{name}}의 항목이 {{limit, number}}개를 넘습니다.', fix: '나누어 가져오세요.' },
  descriptionHasHash: {
    message:
      '{{path}} {{line}}행의 #을 YAML은 주석으로 봅니다. Talaria는 설명 전체를 읽지만 Hermes는 거기서 자릅니다.',
    fix: '설명을 따옴표로 감싸세요.',
  },
  fenceIndented: {
    message:
      '{{path}} {{line}}행의 닫는 --- 앞에 공백이 있습니다. Talaria는 의도대로 읽지만 Hermes는 그렇지 않습니다.',
    fix: '공백을 지우세요.',
  },
  importNotText: {
    message: '{{name}}은(는) 텍스트 파일이 아닙니다.',
    fix: '텍스트로 저장하거나 내용을 붙여 넣으세요.',
  },
}
