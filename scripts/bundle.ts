// Rebuilds dist/ from nothing, so that no old chunk stays behind.
import { minifySync } from '@swc/core'
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'

interface Bundle {
  code: string
  assets: Record<string, { source: string | Buffer }>
}

const ncc: (entry: string, options: object) => Promise<Bundle> = createRequire(import.meta.url)('@vercel/ncc')

// @actions/http-client imports undici only for getAgentDispatcher, which neither clr nor @actions/core calls. It
// would be half of dist/, so a module that throws on any use takes its place.
const externals = { undici: './left-out.js' }
const LEFT_OUT = `module.exports = new Proxy({}, {
  get(_, name) {
    if (name !== '__esModule') throw new Error(\`undici is left out of clr's bundle, so \${String(name)} cannot be used\`)
  },
})
`

/** ncc's own minifier passes over the chunks that hold the heavy libraries. This one rewrites no logic. */
function minify(code: string): string {
  return minifySync(code, { compress: false, mangle: { keep_classnames: true }, format: { asciiOnly: true } }).code
}

rmSync('dist', { recursive: true, force: true })
for (const entry of ['action', 'cli']) {
  // The source is ES modules, but Node starts a CommonJS bundle and loads its chunks a good deal sooner.
  const options = { esm: false, target: 'es2022', cache: false, quiet: true, license: 'licenses.txt', externals }
  const { code, assets } = await ncc(resolve(`src/entries/${entry}/main.ts`), options)
  mkdirSync(`dist/${entry}`, { recursive: true })
  writeFileSync(`dist/${entry}/index.js`, minify(code), { mode: entry === 'cli' ? 0o755 : 0o644 })
  writeFileSync(`dist/${entry}/package.json`, '{ "type": "commonjs" }\n')
  writeFileSync(`dist/${entry}/left-out.js`, LEFT_OUT)
  for (const [name, { source }] of Object.entries(assets)) {
    writeFileSync(`dist/${entry}/${name}`, name.endsWith('.js') ? minify(String(source)) : source)
  }
}

// `clr init NAME` copies these.
cpSync('src/starters', 'dist/cli/starters', { recursive: true })
