// A real GGUF model with random weights: llama.cpp runs it in milliseconds, and it says nothing of sense.
const [WIDTH, HEADS] = [64, 2]
const TEMPLATE =
  "{% for m in messages %}{{'<|im_start|>' + m['role'] + '\\n' + m['content'] + '<|im_end|>' + '\\n'}}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}"

const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer)
const u64 = (value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer)
const f32 = (value) => Buffer.from(Float32Array.of(value).buffer)
const text = (value) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)])
const list = (type, items) => [u32(9), u32(type), u64(items.length), ...items]
const padded = (bytes) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 31)])

const LETTERS = 'abcdefghijklmnopqrstuvwxyz▁'.match(/./g) ?? []
const BYTES = Array.from(
  { length: 256 },
  (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
)
const SPECIAL = ['<unk>', '<|im_start|>', '<|im_end|>']
const WORDS = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))]
const TOKENS = [...SPECIAL, ...BYTES, ...WORDS]

/** It never ends a reply by itself, and its replies are the same for the same `seed` at temperature 0. */
export function tinyModel({ window = 16_384, seed = 1, layers = 1 } = {}) {
  let state = seed
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5
  const square = [WIDTH, WIDTH]
  const shapes = {
    token_embd: [WIDTH, TOKENS.length],
    output: [WIDTH, TOKENS.length],
    output_norm: [WIDTH],
    ...Object.fromEntries(
      Array.from({ length: layers }, (_, at) => [
        ...['attn_norm', 'ffn_norm'].map((name) => [`blk.${at}.${name}`, [WIDTH]]),
        ...['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'].map((name) => [
          `blk.${at}.${name}`,
          square,
        ]),
      ]).flat(),
    ),
  }
  const whole = (value) => [u32(4), u32(value)]
  const fields = Object.entries({
    'general.architecture': [u32(8), text('llama')],
    'llama.context_length': whole(window),
    'llama.embedding_length': whole(WIDTH),
    'llama.feed_forward_length': whole(WIDTH),
    'llama.block_count': whole(layers),
    'llama.attention.head_count': whole(HEADS),
    'llama.attention.layer_norm_rms_epsilon': [u32(6), f32(1e-5)],
    'tokenizer.ggml.model': [u32(8), text('llama')],
    'tokenizer.ggml.tokens': list(8, TOKENS.map(text)),
    'tokenizer.ggml.scores': list(
      6,
      TOKENS.map(() => f32(0)),
    ),
    'tokenizer.ggml.token_type': list(
      5,
      TOKENS.map((token, id) =>
        u32(id === 0 ? 2 : SPECIAL.includes(token) ? 3 : BYTES.includes(token) ? 6 : 1),
      ),
    ),
    'tokenizer.ggml.bos_token_id': whole(1),
    'tokenizer.ggml.eos_token_id': whole(2),
    'tokenizer.ggml.add_bos_token': [u32(7), Buffer.of(0)],
    'tokenizer.ggml.add_space_prefix': [u32(7), Buffer.of(0)],
    'tokenizer.chat_template': [u32(8), text(TEMPLATE)],
  })

  let offset = 0
  const tensors = Object.entries<number[]>(shapes).map(([name, shape]) => {
    const isMute = (index) => name === 'output' && index < (SPECIAL.length + BYTES.length) * WIDTH
    const weight = (_, index) => (shape.length === 1 ? 1 : isMute(index) ? 0 : random())
    const data = padded(Buffer.from(Float32Array.from({ length: shape[0] * (shape[1] ?? 1) }, weight).buffer))
    const info = [text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset)]
    offset += data.length
    return { info, data }
  })
  const header = [
    Buffer.from('GGUF'),
    u32(3),
    u64(tensors.length),
    u64(fields.length),
    ...fields.flatMap(([name, value]) => [text(name), ...value]),
    ...tensors.flatMap(({ info }) => info),
  ]
  return Buffer.concat([padded(Buffer.concat(header)), ...tensors.map(({ data }) => data)])
}
