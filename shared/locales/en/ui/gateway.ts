export const gateway = {
  names: { cron: 'Schedules', api: 'API', telegram: 'Telegram' },
  status: { off: 'Off', starting: 'Starting', running: 'Running', failed: 'Stopped' },
  stateOf: '{{name}}: {{status}}',
  stopped: 'Something has stopped in profile {{profile}}',
  retry: 'Try again',
  tools: 'Terminal and file tools for {{name}}',
  toolsHint:
    'Whoever can reach it can then read your files and run commands as you. Nobody is asked; dangerous commands are refused.',
}
