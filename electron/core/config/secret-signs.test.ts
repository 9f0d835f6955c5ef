import { expect, test } from 'vitest'
import { modelSettingsOf } from '#core/features/profiles/model-settings.ts'
import { mayBeSecret } from './secret-signs.ts'

test.each([
  ['/w/hf_finetune_llama3_8b/.venv', false],
  ['/usr/lib:/w/sk-learn-experiments-2024/src', false],
  ['C:\\models\\hf_models_cache_2024', false],
  ['hf_finetune0llama308b0abcdef', true],
  ['https://example.com/hook/sk-0123456789abcdef0123', true],
  ['./run --with=sk-0123456789abcdef0123', true],
])('%s may be a secret: %s', (value, expected) => {
  expect(mayBeSecret('PLACE', value)).toBe(expected)
})

test('a model keeps its name, whatever that looks like', () => {
  const model = { default: 'org/hf_finetune_llama3_8b', api_key: 'plain' }
  expect(modelSettingsOf({ model })).toBe('model:\n  default: org/hf_finetune_llama3_8b\n')
})
