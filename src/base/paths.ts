import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'

/**
 * The path from `folder` with forward slashes (empty for the folder itself), or undefined if it
 * lies outside.
 */
export function within(folder: string, path: string): string | undefined {
  const steps = relative(folder, path)
  return isAbsolute(steps) || steps.split(sep)[0] === '..' ? undefined : steps.split(sep).join('/')
}

/**
 * Resolves the links in a path whose last parts need not exist. Undefined for a link that leads
 * nowhere.
 */
export function realLocation(path: string): string | undefined {
  if (existsSync(path)) return realpathSync(path)
  if (dirname(path) === path) return undefined
  const parent = realLocation(dirname(path))
  if (parent === undefined) return undefined
  const location = join(parent, basename(path))
  const cannotExist = !existsSync(parent) || !statSync(parent).isDirectory()
  if (cannotExist) return location
  return isLink(location) ? undefined : location
}

/** False too for a path that this user cannot look at, and so cannot follow. */
export function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink()
  } catch {
    return false
  }
}

/** The real paths of those that exist, each once. */
export function existing(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths.flatMap((path) => (path && existsSync(path) ? realpathSync(path) : [])))]
}
