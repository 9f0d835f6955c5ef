// What the calls of every feature are made of.
import { z } from 'zod'

export const text = z.string().max(1 << 22)
export const name = z.string().max(4096)
export const id = z.int()
export const profile = { profile: name }
export const session = { ...profile, sessionId: name }
export const acknowledged = z.boolean().optional()

interface Call<Shape extends z.ZodRawShape, Answer> {
  input: z.ZodObject<Shape, z.core.$strict>
  /** Never set: it carries the type of the answer. */
  answer?: [Answer]
}

/** `call<Answer>()({ the fields of its input })` */
export function call<Answer = void>(): <Shape extends z.ZodRawShape>(shape: Shape) => Call<Shape, Answer> {
  return (shape) => ({ input: z.strictObject(shape) })
}
