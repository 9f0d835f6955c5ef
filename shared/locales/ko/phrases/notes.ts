export const notePhrases = {
  noteIsLike: '다음 노트와 겹치거나 그것을 대체할 수 있습니다:',
  noteIsLikeThese: '{{texts}}과(와) 겹치거나 그것을 대체할 수 있습니다.',
  changeImport: '{{file}}(으)로 가져오기({{entries, number}}개)',
  importKnown: '이미 있습니다.',
  doctorInNotes: '노트에 있으며 같은 단어가 든 메시지와 함께 전달됩니다: “{{text}}”',
  doctorNoteElsewhere: '{{folder}}용 노트인데 그 세션은 다른 폴더에서 작업합니다: “{{text}}”',
  doctorRecallOff: '노트에 있지만 talaria.auto_recall이 꺼져 있습니다.',
}
