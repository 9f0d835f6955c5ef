export { matchingFiles, namedFile, withText } from './files.ts'
