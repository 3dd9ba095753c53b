import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

/** A run's private temporary folder, made on first use and removed as a whole. */
export class Scratch {
  private root: string | undefined
  private made = 0

  folder(): string {
    this.root ??= mkdtempSync(resolve(tmpdir(), 'clr-'))
    const folder = join(this.root, String(this.made++))
    mkdirSync(folder)
    return folder
  }

  remove(): void {
    if (this.root) rmSync(this.root, { recursive: true, force: true, maxRetries: 3 })
  }
}
