export const web = {
  title: 'The web',
  searchesWith: 'The agent reads pages on this computer, and searches with {{name}}.',
  noSearch: 'The agent can read pages. To search, it needs a service.',
  service: 'Search service',
  address: 'Its address',
  key: 'Its API key',
  use: 'Use for new chats',
  private: 'Read private addresses',
  privateHint: 'This computer and your network. A web page could then steer the agent there.',
}
