export const recallPhrases = {
  recallSendsQuery: '불러올 기억을 찾기 위해, 메시지를 보낼 때마다 그 앞부분.',
  recallSendsTurns: '창, 터미널, API, Telegram 개인 채팅에서 끝난 각 대화의 메시지와 최종 답변.',
  recallSendsEntries: 'MEMORY.md 또는 USER.md에 저장되는 각 항목과 이후의 삭제.',
  recallNeverSends:
    '보내지 않는 것: 이전 대화, 첨부 파일, 도구 호출과 그 결과, 대기 중이거나 거부된 쓰기, 예약 실행의 대화. 다만 답변이 이를 인용할 수는 있습니다.',
  recallFiledAs: '모두 사용자 “{{user}}” 아래에 저장됩니다.',
  recallFiledIn: '모두 워크스페이스 “{{workspace}}”의 사용자 “{{user}}” 아래에 저장됩니다.',
  recallKeyFrom: '{{source}}의 키는 이 주소로만 전송됩니다.',
  recallNoKey: '키는 전송되지 않습니다.',
  recallKeptHosted:
    '{{name}}이(가) 자체 약관에 따라 저장하고 자체 모델로 읽습니다. 기능을 꺼도 그곳에 남습니다.',
  recallKeptOwn: '서버가 저장하며, 사용하는 모델에 전달할 수 있습니다. 기능을 꺼도 그곳에 남습니다.',
  recallSharedWithHermes: 'Hermes도 같은 설정을 읽으므로 이 제공자를 사용합니다.',
  recallUnencrypted: '이 주소는 암호화되지 않아 중간에서 누구나 전송 내용을 읽을 수 있습니다.',
  recallKeyElsewhere:
    '{{source}}의 키는 {{address}}용으로 저장되어 Talaria는 이곳에 보내지 않습니다. Hermes는 보낼 수 있습니다.',
  recallDeleteHosted:
    'Mem0가 저장한 내용은 {{address}}에 남습니다. 모두 삭제하려면 app.mem0.ai에서 사용자 “{{user}}”을(를) 제거하거나 키와 함께 다음을 보내세요: DELETE {{url}}',
  recallDeleteOwn:
    'Mem0가 저장한 내용은 {{address}}에 남습니다. 모두 삭제하려면 다음을 보내세요(서버에 키가 있으면 함께): DELETE {{url}}',
  recallDeleteHoncho:
    'Honcho가 저장한 내용은 {{address}}에 남습니다. 모두 삭제하려면 워크스페이스 “{{workspace}}”의 각 세션을 삭제한 뒤(DELETE {{url}}/sessions/ID) 워크스페이스를 삭제하세요. 다른 프로그램의 데이터도 함께 삭제됩니다: DELETE {{url}}',
  recallDeleteOther: '{{provider}}이(가) 저장한 내용은 그곳에 남습니다. 해당 제공자의 도구로 삭제하세요.',
}
