export const web = {
  title: '웹',
  searchesWith: '에이전트는 이 컴퓨터에서 페이지를 읽고 {{name}}(으)로 검색합니다.',
  noSearch: '에이전트는 페이지를 읽을 수 있습니다. 검색하려면 서비스가 필요합니다.',
  service: '검색 서비스',
  address: '주소',
  key: 'API 키',
  use: '새 채팅에 사용',
  private: '사설 주소 읽기',
  privateHint: '이 컴퓨터와 내부 네트워크입니다. 웹 페이지가 에이전트를 그쪽으로 유도할 수 있습니다.',
}
