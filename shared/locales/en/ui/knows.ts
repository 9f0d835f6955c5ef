export const knows = {
  title: 'What this session knows',
  titleNew: 'What it will know',
  tick: 'Bars show the disk now; ticks, what this session began with.',
  ignoresRules: 'This session was opened with --ignore-rules, and has no memory.',
  off: '{{file}} is turned off.',
  unreadable: '{{file}} cannot be read.',
  pinned: 'Pinned skills',
  nonePinned: 'None. Pin a skill…',
  changed: 'Changed on disk since',
  index: 'The skill index',
  frozen: 'This session keeps what it began with. A new one gets the changes.',
  startNew: 'Start a new session',
}
