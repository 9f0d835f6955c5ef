export { download } from './download.ts'
export { readPage } from './read-page.ts'
export { searchWeb, setUpSearch, whyNoSearch } from './search.ts'
export { searchServiceOf } from './services.ts'
