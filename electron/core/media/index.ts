export { toMarkdown, type Converted, type Source } from './convert.ts'
export { smallImage, withSmallImages } from './images.ts'
export { documentKindOf, imageTypeOf, type DocumentKind } from './kinds.ts'
export { readableText, readAttachment } from './read.ts'
