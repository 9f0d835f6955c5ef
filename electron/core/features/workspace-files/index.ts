export { matchingFiles, namedFile, textOfNamed } from './files.ts'
