exports.id = 554;
exports.ids = [554,173,993];
exports.modules = {

/***/ 1189:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

const { isexe, sync: isexeSync } = __webpack_require__(5289)
const { join, delimiter, sep, posix } = __webpack_require__(6928)

const isWindows = process.platform === 'win32'

// used to check for slashed in commands passed in. always checks for the posix
// seperator on all platforms, and checks for the current separator when not on
// a posix platform. don't use the isWindows check for this since that is mocked
// in tests but we still need the code to actually work when called. that is also
// why it is ignored from coverage.
/* istanbul ignore next */
const rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? '' : sep}]`.replace(/(\\)/g, '\\$1'))
const rRel = new RegExp(`^\\.${rSlash.source}`)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, {
  path: optPath = process.env.PATH,
  pathExt: optPathExt = process.env.PATHEXT,
  delimiter: optDelimiter = delimiter,
}) => {
  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(rSlash) ? [''] : [
    // windows always checks the cwd first
    ...(isWindows ? [process.cwd()] : []),
    ...(optPath || /* istanbul ignore next: very unusual */ '').split(optDelimiter),
  ]

  if (isWindows) {
    const pathExtExe = optPathExt ||
      ['.EXE', '.CMD', '.BAT', '.COM'].join(optDelimiter)
    const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()])
    if (cmd.includes('.') && pathExt[0] !== '') {
      pathExt.unshift('')
    }
    return { pathEnv, pathExt, pathExtExe }
  }

  return { pathEnv, pathExt: [''] }
}

const getPathPart = (raw, cmd) => {
  const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw
  const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : ''
  return prefix + join(pathPart, cmd)
}

const which = async (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const envPart of pathEnv) {
    const p = getPathPart(envPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

const whichSync = (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const pathEnvPart of pathEnv) {
    const p = getPathPart(pathEnvPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 2554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hasLocalFiles: () => (/* binding */ hasLocalFiles),
/* harmony export */   readCommitted: () => (/* binding */ readCommitted),
/* harmony export */   readCommittedFolder: () => (/* binding */ readCommittedFolder)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6352);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7232);


/** A file as a commit has it, if it does. */
async function readCommitted(git, commit, path) {
    const [object] = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .readPaths */ .V)(git, [`${commit}:${path}`]);
    return object?.type === 'blob' ? object.content : undefined;
}
/** A folder's entries as a commit has them. Only the `wanted` ones are read. */
async function readCommittedFolder(git, commit, path, wanted) {
    const [folder] = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .readPaths */ .V)(git, [`${commit}:${path}`]);
    if (folder?.type !== 'tree')
        return [];
    const args = ['ls-tree', '-z', '--name-only', folder.id];
    const names = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .checked */ .K)(await git.attempt(args), args)
        .toString()
        .split('\0')
        .filter((name) => /^[^\r\n]+$/.test(name) && wanted(name));
    const objects = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .readPaths */ .V)(git, names.map((name) => `${commit}:${path && `${path}/`}${name}`));
    return names.map((name, index) => ({
        name,
        content: objects[index]?.type === 'blob' ? objects[index].content : undefined,
    }));
}
/** Whether the checkout holds anything that its commit does not, ignored files included. */
async function hasLocalFiles(git) {
    return (await git.text(['status', '--porcelain', '--ignored', '--untracked-files=normal'])) !== '';
}


/***/ }),

/***/ 6352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ checked),
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_credentials_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2963);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9364);
/* harmony import */ var _system_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8937);
/* harmony import */ var _system_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5993);
/* harmony import */ var _system_search_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2929);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6290);







/** A git hook inherits these, and they would point our commands at other files or reshape the diff. */
const REDIRECTS = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|DIFF_OPTS|EXTERNAL_DIFF|ATTR_SOURCE|\w+_PATHSPECS)$/;
const NO_HOOKS = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', 'false'],
];
/** Runs git in one checkout, with no prompts, hooks or replaced objects. */
class Git {
    context;
    program;
    env;
    constructor(context) {
        this.context = context;
        const program = (0,_system_search_path_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)('git', context.env, context.root);
        if (program === undefined)
            throw new _system_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('git was not found on PATH. Install it, before actions/checkout in a container.');
        this.program = program;
        const inherited = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(context.env, (name) => REDIRECTS.test(name) || (0,_system_credentials_js__WEBPACK_IMPORTED_MODULE_6__/* .isModelCredential */ .bM)(name));
        this.env = {
            ...inherited,
            GIT_TERMINAL_PROMPT: '0',
            GIT_NO_REPLACE_OBJECTS: '1',
            GIT_OPTIONAL_LOCKS: '0',
            LC_ALL: 'C',
            // With a damaged .git, git would carry on in whatever repository lies above.
            GIT_CEILING_DIRECTORIES: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(context.root),
        };
    }
    attempt(args, call = {}) {
        const { root, signal } = this.context;
        // In a container job the workspace belongs to another user, whom git would otherwise distrust.
        const owner = this.env.GITHUB_ACTIONS ? [['safe.directory', '*']] : [];
        const env = { ...this.env, ...call.env };
        // Settings go in the environment, since one of them can be a token.
        let index = Number(env.GIT_CONFIG_COUNT) || 0;
        for (const [key, value] of [...NO_HOOKS, ...owner, ...(call.config ?? [])]) {
            env[`GIT_CONFIG_KEY_${index}`] = key;
            env[`GIT_CONFIG_VALUE_${index}`] = value;
            env.GIT_CONFIG_COUNT = String(++index);
        }
        return (0,_system_program_js__WEBPACK_IMPORTED_MODULE_3__.runProgram)(this.program, args, { ...call, cwd: root, env, signal });
    }
    /** For a command that may reach the remote: tries the checkout's own credentials, then the job's token. */
    async attemptOnline(args, call = {}) {
        const { token } = this.context;
        const first = await this.attempt(args, call);
        if (first.ok || !token)
            return first;
        const key = `http.${(this.env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '')}/.extraheader`;
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
        // The empty value drops any header that the checkout left, since GitHub refuses a request with two.
        return this.attempt(args, { ...call, config: [...(call.config ?? []), [key, ''], [key, header]] });
    }
    /** The command's output without its last newline. */
    async text(args, call) {
        return checked(await this.attempt(args, call), args)
            .toString()
            .replace(/\n$/, '');
    }
}
function checked({ ok, stdout, stderr }, args) {
    if (ok)
        return stdout;
    throw new _system_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`git ${args[0] ?? ''} failed: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(stderr, 1000)}`);
}


/***/ }),

/***/ 7232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readPaths),
/* harmony export */   k: () => (/* binding */ readCommit)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6352);

const BATCH = ['cat-file', '--batch', '--follow-symlinks'];
/** Reads `COMMIT:PATH` names in one call, following links inside the tree. A partial clone fetches what it lacks. */
async function readPaths(git, names) {
    if (names.length === 0)
        return [];
    return parseBatch((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .checked */ .K)(await git.attemptOnline(BATCH, { input: `${names.join('\n')}\n` }), BATCH));
}
/** The commit that a name stands for, if this clone has it. */
async function readCommit(git, name) {
    // Left to itself a partial clone would fetch a missing commit with all its history, and fail if it cannot.
    const result = await git.attempt(BATCH, { input: `${name}^{commit}\n`, env: { GIT_NO_LAZY_FETCH: '1' } });
    const [object] = /promisor|lazy fetch/.test(result.stderr) && !result.ok ? [] : parseBatch((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .checked */ .K)(result, BATCH));
    if (!object)
        return undefined;
    const [header = ''] = object.content.toString('latin1').split('\n\n', 1);
    const values = (field) => header.match(new RegExp(`(?<=^${field} )\\w+$`, 'gm')) ?? [];
    return { id: object.id, tree: values('tree')[0] ?? '', parents: values('parent') };
}
function parseBatch(output) {
    const objects = [];
    for (let start = 0; start < output.length;) {
        const end = output.indexOf(10, start);
        // An object, a link that leads nowhere (which has a body too), or "NAME missing".
        const [, id, type = '', size] = /^(?:([\da-f]{40,64}) )?(\w+) (\d+)$/.exec(output.toString('latin1', start, end)) ?? [];
        start = end + 1;
        objects.push(id === undefined ? undefined : { id, type, content: output.subarray(start, start + Number(size)) });
        if (size !== undefined)
            start += Number(size) + 1;
    }
    return objects;
}


/***/ }),

/***/ 9364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   pA: () => (/* binding */ searchPathName),
/* harmony export */   sx: () => (/* binding */ userCacheFolder)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function without(env, drop) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !drop(name)));
}
/** Windows spells it `Path`, and a copy of the environment is no longer case-blind. */
function searchPathName(env) {
    return Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
}
/** Where clr keeps what it can fetch or ask for again. */
function userCacheFolder(env) {
    if (env.XDG_CACHE_HOME)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_CACHE_HOME, 'clr-action');
    if (env.LOCALAPPDATA)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.LOCALAPPDATA, 'clr-action');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'clr-action');
}


/***/ }),

/***/ 5333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: () => (/* binding */ killTree),
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   cy: () => (/* binding */ findTree),
/* harmony export */   tN: () => (/* binding */ send)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8937);




function isAlive(pid) {
    return send(pid, 0);
}
/** Signals a process, or with a negative id its group. False if there is none. */
function send(pid, signal) {
    try {
        return process.kill(pid, signal);
    }
    catch (error) {
        if ((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ESRCH' || (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'EPERM')
            return false;
        throw error;
    }
}
/**
 * The given processes, those whose environment holds `marker`, and all their descendants. Claude Code starts
 * each shell command in a session of its own, so a process group does not reach them, and once their parent
 * is gone only the marker does.
 */
function findTree(roots, marker) {
    if (process.platform === 'win32')
        return [...roots];
    const rows = process.platform === 'linux' ? readProc(marker) : readPs(marker);
    const tree = new Set([...roots, ...rows.filter((row) => row.marked).map((row) => row.pid)]);
    for (const pid of tree)
        for (const row of rows)
            if (row.parent === pid)
                tree.add(row.pid);
    return [...tree];
}
function killTree(env, roots, marker) {
    if (process.platform === 'win32') {
        const taskkill = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
        for (const pid of roots)
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(taskkill, ['/PID', String(pid), '/T', '/F'], { windowsHide: true });
        return;
    }
    // Stopping them first keeps a process from starting another between the look and the kill.
    const stopped = new Set();
    for (let fresh = findTree(roots, marker); fresh.length > 0;) {
        for (const pid of fresh) {
            stopped.add(pid);
            send(pid, 'SIGSTOP');
        }
        fresh = findTree([...stopped], marker).filter((pid) => !stopped.has(pid));
    }
    for (const pid of stopped)
        send(pid, 'SIGKILL');
}
function readProc(marker) {
    const pids = attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc'))?.filter((name) => /^\d+$/.test(name)) ?? [];
    return pids.map((pid) => {
        const read = (name) => attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${name}`, 'utf8')) ?? '';
        const stat = read('stat');
        const fields = stat.slice(stat.lastIndexOf(')')).split(' ');
        // Most rows are kernel threads, which have no memory and so no environment.
        const marked = marker !== undefined && fields[21] !== '0' && read('environ').includes(`${marker}=`);
        return { pid: Number(pid), parent: Number(fields[2]), marked };
    });
}
function readPs(marker) {
    const { stdout, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,command='], {
        encoding: 'latin1',
        maxBuffer: 2 ** 26,
    });
    return [...(error ? '' : stdout).matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(([, pid, parent, rest = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        marked: marker !== undefined && rest.includes(`${marker}=`),
    }));
}
/** A process may end, or belong to someone else, while the table is being read. */
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 5993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runProgram: () => (/* binding */ runProgram)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1260);
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3053);
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5333);



// @actions/exec never hands out its child, so it is picked up here, to be ended when the run is.
const children = new Set();
(0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_1__.subscribe)('child_process', (message) => {
    const child = message.process;
    children.add(child);
    child.once('exit', () => children.delete(child));
    // A program that fails early leaves its input unread; its exit code tells the story.
    child.once('spawn', () => child.stdin?.on('error', () => undefined));
});
/** Runs a short helper such as git or npm to its end, or ends it and throws when `signal` aborts. */
async function runProgram(path, args, call) {
    const { cwd, env, signal } = call;
    signal.throwIfAborted();
    const stop = () => {
        const ours = [...children].filter((child) => args.every((arg) => child.spawnargs.join(' ').includes(arg)));
        (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .killTree */ .TP)(env, ours.flatMap((child) => child.pid ?? []));
    };
    const stdout = [];
    const stderr = [];
    signal.addEventListener('abort', stop);
    try {
        const code = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .exec */ .m)(`"${path}"`, args, {
            cwd,
            env: env,
            input: Buffer.from(call.input ?? ''),
            silent: true,
            ignoreReturnCode: true,
            listeners: { stdout: call.onOutput ?? ((chunk) => stdout.push(chunk)), stderr: (chunk) => stderr.push(chunk) },
        });
        signal.throwIfAborted();
        return { ok: code === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() };
    }
    finally {
        signal.removeEventListener('abort', stop);
    }
}


/***/ }),

/***/ 2929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findProgram)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9364);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9145);




/** Finds a program on PATH, passing over any that the `untrusted` checkout could have supplied. */
function findProgram(name, env, untrusted) {
    const trusted = (path) => untrusted === undefined || ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(untrusted, path) === undefined);
    const path = (env[(0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .searchPathName */ .pA)(env)] ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter).filter(trusted).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
    // On Windows the search also covers the current folder, so the results are filtered too.
    return path ? which__WEBPACK_IMPORTED_MODULE_1___default().sync(name, { path, all: true, nothrow: true })?.find(trusted) : undefined;
}


/***/ }),

/***/ 5289:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

"use strict";
var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(3024),x=__webpack_require__(1455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(3024),I=__webpack_require__(1455),D=__webpack_require__(6760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ })

};
;