import fs from 'node:fs'
import { ROOT } from '../../__tests__/support/box.js'

/** Files of `length` characters each, cut from real source text so that the diff is not one that we made easy. */
export function sourceFiles(count: number, length: number) {
  const text = ['lib.dom.d.ts', 'lib.webworker.d.ts']
    .map((name) => fs.readFileSync(`${ROOT}node_modules/typescript/lib/${name}`, 'utf8'))
    .join('')
  const files = Array.from({ length: count }, (_, at) => {
    const start = (at * length) % (text.length - length)
    return [`src/part${at % 50}/file${at}.ts`, `${text.slice(start, start + length)}\n`]
  })
  return Object.fromEntries(files)
}
