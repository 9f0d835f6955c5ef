// Arguments as models really send them.
import { z } from 'zod'

export const flag = z.union([z.boolean(), z.stringbool()]).nullish()
export const wholeNumber = z.coerce.number().int().min(0).nullish()
/** A list, or its only item. */
export const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(item))
/** Taken from a model that knows Hermes's tool, but not offered. */
export const unlisted = <Field extends z.ZodType>(field: Field) => field.nullish().meta({ deprecated: true })
