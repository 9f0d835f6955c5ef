export const curatorPhrases = {
  changeArchiveSkill: '{{name}} 스킬 보관',
  changeRestoreSkill: '{{name}} 스킬 복원',
  exemptElsewhere: '프로필의 스킬 폴더 밖에 있음',
  exemptProtected: '보호됨',
  exemptInstalled: '설치됨',
  exemptBundled: 'Hermes 기본 제공',
  exemptYours: '직접 작성했거나 요청해서 만든 스킬',
  exemptScheduled: '예약 작업에서 사용함',
  exemptPinned: '고정됨',
  exemptSharedName: '같은 이름의 스킬이 또 있음',
}
