export const carryOver = {
  title: 'What carries over from Hermes',
  about:
    'Everything that config.yaml sets away from Hermes’s defaults. What is not supported stays in the file, for Hermes.',
  none: 'Nothing is set away from the defaults.',
  honoured: 'Honoured: {{keys}}',
  unsupported: 'Not supported: {{keys}}',
  all: 'All your Hermes settings carry over.',
  some: 'Some of your Hermes settings are not supported here: {{sections}}.',
  show: 'See what carries over',
}
