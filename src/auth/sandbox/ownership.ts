import { accessSync, constants, statSync } from 'node:fs'
import { codeOf, Fault } from '../../base/fault.js'

/** Tests that cannot write would fail, and the judge would blame the change. */
export function refuseForeignFolder(folder: string): void {
  const { uid: owner, mode } = statSync(folder)
  const user = process.getuid?.()
  if (owner === user) return
  // Linux's sandbox takes away root's power over the files of other users.
  const losesPower = user === 0 && process.platform === 'linux'
  const isShut = losesPower ? (mode & constants.S_IWOTH) === 0 : isWritingDenied(folder)
  if (!isShut) return
  throw new Fault(
    `Commands in the sandbox could not write in ${folder}: its owner is user ${owner}, and clr runs as user ${user}. ` +
      'Run clr as the owner, or first run this as root in the checkout: ' +
      `chown -R ${user}:${process.getgid?.()} .\nno-sandbox runs commands without this protection.`,
  )
}

function isWritingDenied(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return false
  } catch (error) {
    return codeOf(error) === 'EACCES'
  }
}
