// Tries the sandbox before anything is asked, and says how to set it up if it does not start.
import type { Env } from '../../base/environment.js'
import { Fault, messageOf } from '../../base/fault.js'
import { runProgram } from '../../base/program.js'
import { findProgram } from '../../base/search-path.js'
import { clip, oneLine } from '../../base/text.js'
import { textOf } from '../credential-files.js'

export interface Machine {
  env: Env
  untrusted: readonly string[]
  signal: AbortSignal
}

const WORD = 'sandboxed'
const COMMAND = ['/bin/sh', '-c', `echo ${WORD}`]
/** The namespaces and mounts that Claude Code asks for. */
const BUBBLEWRAP =
  '--unshare-user --unshare-net --unshare-pid --ro-bind / / --dev /dev --proc /proc --'.split(' ')

const INSTALLERS = {
  'apt-get': ['apt-get update', 'apt-get install -y bubblewrap socat'],
  dnf: ['dnf install -y bubblewrap socat'],
  apk: ['apk add bubblewrap socat'],
  pacman: ['pacman -Sy --noconfirm bubblewrap socat'],
  zypper: ['zypper install -y bubblewrap socat'],
}

const OPT_OUT = 'Or set no-sandbox, to run commands with the credentials and the network in reach.'

export async function probeSandbox(machine: Machine): Promise<void> {
  if (process.platform === 'win32') {
    throw new Fault(
      `Commands need a sandbox, and Windows has none. Use a Linux or macOS runner. ${OPT_OUT}`,
    )
  }
  const isMac = process.platform === 'darwin'
  const problem = isMac
    ? await tryProgram(
        '/usr/bin/sandbox-exec',
        ['-p', '(version 1)(allow default)', ...COMMAND],
        WORD,
        machine,
      )
    : ((await tryProgram('bwrap', [...BUBBLEWRAP, ...COMMAND], WORD, machine)) ??
      (await tryProgram('socat', ['-V'], 'socat', machine)))
  if (problem === undefined) return
  const advice = isMac ? 'Run clr outside any other sandbox.' : setUpAdvice(machine)
  throw new Fault(`Commands need a sandbox, and it cannot start: ${problem}\n${advice}\n${OPT_OUT}`)
}

/** What went wrong, unless the program printed `word`. */
async function tryProgram(
  name: string,
  args: string[],
  word: string,
  machine: Machine,
): Promise<string | undefined> {
  const { env, untrusted, signal } = machine
  const program = findProgram(name, env, untrusted)
  if (program === undefined) return `${name} is not on PATH.`
  try {
    const { ok, stdout, stderr } = await runProgram(program, args, {
      cwd: '/',
      env: { PATH: env.PATH },
      signal,
    })
    return ok && stdout.includes(word)
      ? undefined
      : oneLine(clip(stderr, 500)) || `${name} ran nothing.`
  } catch (error) {
    signal.throwIfAborted()
    return messageOf(error)
  }
}

function setUpAdvice({ env, untrusted }: Machine): string {
  const installer = Object.entries(INSTALLERS).find(([name]) => findProgram(name, env, untrusted))
  const commands = [...(installer?.[1] ?? INSTALLERS['apt-get']), ...kernelCommands()]
  const sudo = process.getuid?.() === 0 ? '' : 'sudo '
  const script = commands.map((command) => sudo + command).join(' && ')
  const step = env.GITHUB_ACTIONS
    ? `Add this step before clr's:\n  - run: ${script}`
    : `Set it up with:\n  ${script}`
  return `${step}\nA container must also be allowed to make user namespaces, as it is with --privileged.`
}

/** Some systems keep user namespaces from ordinary users, as Ubuntu has since 24.04. */
function kernelCommands(): string[] {
  const wanted = { apparmor_restrict_unprivileged_userns: '0', unprivileged_userns_clone: '1' }
  return Object.entries(wanted)
    .filter(([name, value]) => !['', value].includes(textOf(`/proc/sys/kernel/${name}`).trim()))
    .map(([name, value]) => `sysctl -w kernel.${name}=${value}`)
}
