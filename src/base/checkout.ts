import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, parse, sep } from 'node:path'
import { within } from './paths.js'

export function findCheckout(start: string): string | undefined {
  if (existsSync(join(start, '.git'))) return start
  return dirname(start) === start ? undefined : findCheckout(dirname(start))
}

export interface Whereabouts {
  /** The path, with the links that lead up to its checkout resolved and those inside it kept. */
  path: string
  checkout: string | undefined
}

/**
 * The checkout that an absolute path belongs to. A change can turn any folder into a link or a
 * submodule, so inside a checkout neither starts another, unless the user is standing in it
 * (`cwd`). Only a real clone does.
 */
export function whereabouts(absolute: string, cwd: string): Whereabouts {
  let path = parse(absolute).root
  let checkout = findCheckout(path)
  let linked = false
  for (const step of absolute.slice(path.length).split(sep)) {
    path = join(path, step)
    if (linked || !existsSync(path)) continue
    if (!lstatSync(path).isSymbolicLink()) {
      if (
        existsSync(join(path, '.git')) &&
        (!checkout || within(path, cwd) !== undefined || !isSubmodule(path))
      )
        checkout = path
    } else if (checkout) linked = true
    else if (statSync(path).isDirectory()) {
      path = realpathSync(path)
      checkout = findCheckout(path)
    }
  }
  return { path, checkout }
}

function isSubmodule(folder: string): boolean {
  const link = join(folder, '.git')
  return statSync(link).isFile() && /[/\\]modules[/\\]/.test(readFileSync(link, 'utf8'))
}
