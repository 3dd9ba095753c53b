export const id = 173;
export const ids = [173];
export const modules = {

/***/ 2554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ checked),
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var _system_credentials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2963);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9364);
/* harmony import */ var _system_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8937);
/* harmony import */ var _system_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5993);
/* harmony import */ var _system_search_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2929);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6290);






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
        const program = (0,_system_search_path_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .K)('git', context.env, context.root);
        if (program === undefined)
            throw new _system_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('git was not found on PATH. Install it, before actions/checkout in a container.');
        this.program = program;
        const inherited = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .without */ .FF)(context.env, (name) => REDIRECTS.test(name) || (0,_system_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .isModelCredential */ .bM)(name));
        this.env = {
            ...inherited,
            GIT_TERMINAL_PROMPT: '0',
            GIT_NO_REPLACE_OBJECTS: '1',
            GIT_OPTIONAL_LOCKS: '0',
            LC_ALL: 'C',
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
        return (0,_system_program_js__WEBPACK_IMPORTED_MODULE_2__/* .runProgram */ .m)(this.program, args, { ...call, cwd: root, env, signal });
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
    throw new _system_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`git ${args[0] ?? ''} failed: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(stderr, 1000)}`);
}


/***/ }),

/***/ 7232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 5993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ runProgram)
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


/***/ })

};
