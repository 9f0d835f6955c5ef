// Stands in for js-yaml in the bundles. gray-matter loads it for its default engine, which front-matter.ts replaces.
function refuse() {
  throw new Error('js-yaml is not part of Talaria')
}
module.exports = { safeLoad: refuse, safeDump: refuse }
