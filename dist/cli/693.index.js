"use strict";
exports.id = 693;
exports.ids = [693];
exports.modules = {

/***/ 8114:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ LineSplitter; }
/* harmony export */ });
/**
 * Cuts a byte stream into lines without holding more than `limit` bytes. `onLine` gets each line with its
 * newline, or only its start when `length` is over the limit.
 */
class LineSplitter {
    limit;
    onLine;
    parts = [];
    length = 0;
    constructor(limit, onLine) {
        this.limit = limit;
        this.onLine = onLine;
    }
    /** The size so far of the line that has not ended yet. */
    get unfinished() {
        return this.length;
    }
    push(chunk) {
        for (let start = 0; start < chunk.length;) {
            const newline = chunk.indexOf(10, start);
            const end = newline === -1 ? chunk.length : newline + 1;
            if (this.length <= this.limit)
                this.parts.push(chunk.subarray(start, end));
            this.length += end - start;
            if (newline !== -1)
                this.flush();
            start = end;
        }
    }
    flush() {
        const { parts, length } = this;
        const [first] = parts;
        if (!first)
            return;
        this.parts = [];
        this.length = 0;
        this.onLine(parts.length === 1 ? first : Buffer.concat(parts), length);
    }
}


/***/ }),

/***/ 8713:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: function() { return /* binding */ killTree; },
/* harmony export */   _n: function() { return /* binding */ isAlive; },
/* harmony export */   cy: function() { return /* binding */ findTree; },
/* harmony export */   tN: function() { return /* binding */ send; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6933);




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

/***/ 5949:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ runBriefly; },
/* harmony export */   m: function() { return /* binding */ runProgram; }
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1260);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6933);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6496);






const GRACE_MS = 500;
/** Runs a local command that reads no input, ends at once and prints a few lines. It cannot be stopped. */
async function runBriefly(path, args, call) {
    call.signal.throwIfAborted();
    const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)(`"${path}"`, args, {
        cwd: call.cwd,
        env: call.env,
        silent: true,
        ignoreReturnCode: true,
    });
    return { ok: exitCode === 0, stdout: Buffer.from(stdout), stderr: stderr.trim() };
}
/** Runs a helper such as git or npm to its end, or ends it and throws when the call's signal aborts. */
async function runProgram(path, args, call) {
    const { cwd, env, signal } = call;
    signal.throwIfAborted();
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_1__.spawn)(path, args, { cwd, env, windowsHide: true });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'spawn').catch((error) => {
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${path} could not be started: ${(0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    });
    const exited = (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'exit');
    const stdout = [];
    const stderr = [];
    const onOutput = call.onOutput ?? ((chunk) => stdout.push(chunk));
    // A program that fails early leaves its input unread, and its exit code reports the failure.
    child.stdin.on('error', () => undefined).end(call.input);
    child.stderr.on('data', (chunk) => stderr.push(chunk));
    child.stdout.on('data', (chunk) => {
        try {
            onOutput(chunk);
        }
        catch (error) {
            child.stdout.destroy(error);
        }
    });
    try {
        await Promise.all([(0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child.stdout, 'end', { signal }), (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'close', { signal })]);
    }
    catch (error) {
        const running = child.exitCode === null && child.signalCode === null;
        if (running && child.pid !== undefined)
            await endProgram(child.pid, exited, env);
        child.stdout.destroy();
        child.stderr.destroy();
        signal.throwIfAborted();
        throw error;
    }
    return { ok: child.exitCode === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() };
}
/** Asks first, because git removes its lock files on SIGTERM. */
async function endProgram(pid, exited, env) {
    const tree = (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findTree */ .cy)([pid]);
    if (process.platform !== 'win32') {
        for (const member of tree)
            (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .send */ .tN)(member, 'SIGTERM');
        await (0,_time_js__WEBPACK_IMPORTED_MODULE_5__/* .atMost */ .Tu)(GRACE_MS, exited);
    }
    (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .killTree */ .TP)(env, tree);
    await (0,_time_js__WEBPACK_IMPORTED_MODULE_5__/* .atMost */ .Tu)(GRACE_MS, exited);
}


/***/ }),

/***/ 6496:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: function() { return /* binding */ withLimit; },
/* harmony export */   Tu: function() { return /* binding */ atMost; },
/* harmony export */   v7: function() { return /* binding */ pause; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Waits, or throws the signal's own reason. */
async function pause(ms, signal) {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }).catch(() => {
        signal.throwIfAborted();
    });
}
/** Waits for the promise, but no longer than `ms`. */
async function atMost(ms, promise) {
    let timer;
    await Promise.race([promise, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
    clearTimeout(timer);
}
/** Gives the work a signal that aborts when `signal` does, or with `late` after `ms`. */
async function withLimit(signal, ms, late, work) {
    signal.throwIfAborted();
    const limit = new AbortController();
    const follow = () => limit.abort(signal.reason);
    const timer = setTimeout(() => limit.abort(late), ms);
    signal.addEventListener('abort', follow);
    try {
        return await work(limit.signal);
    }
    finally {
        clearTimeout(timer);
        signal.removeEventListener('abort', follow);
    }
}


/***/ }),

/***/ 151:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: function() { return /* binding */ describeFile; },
/* harmony export */   bM: function() { return /* binding */ parseChangedFiles; },
/* harmony export */   eZ: function() { return /* binding */ namesOf; }
/* harmony export */ });
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6933);

const STATUS_WORDS = {
    A: 'added',
    D: 'deleted',
    M: 'modified',
    R: 'renamed',
    T: 'changed type',
};
/** Reads `git diff-tree --raw -z`. */
function parseChangedFiles(raw) {
    const fields = raw.split('\0');
    const files = [];
    let index = 0;
    while (index < fields.length - 1) {
        const [oldMode = '', newMode = '', oldId = '', newId = '', score = ''] = (fields[index++] ?? '').slice(1).split(' ');
        const status = score.charAt(0);
        const oldPath = fields[index++] ?? '';
        const path = status === 'R' ? (fields[index++] ?? '') : oldPath;
        if (index >= fields.length)
            break;
        files.push({ status, path, oldPath, modes: [oldMode, newMode], ids: [oldId, newId] });
    }
    // Every field ends in a NUL, so a whole list leaves exactly one empty field over.
    if (fields[index] !== '')
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC("git's list of changed files was cut short. Run again.");
    return files;
}
function namesOf({ path, oldPath }) {
    return path === oldPath ? [path] : [oldPath, path];
}
/** One line, whatever the name holds. */
function describeFile(file) {
    const names = namesOf(file).map((name) => (/[\p{Cc}"\\]/u.test(name) ? JSON.stringify(name) : name));
    return `${STATUS_WORDS[file.status] ?? 'changed'}: ${names.join(' -> ')}`;
}


/***/ }),

/***/ 308:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ checked; },
/* harmony export */   T: function() { return /* binding */ Git; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _auth_credentials_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8168);
/* harmony import */ var _base_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5096);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6933);
/* harmony import */ var _base_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5949);
/* harmony import */ var _base_search_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6949);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(766);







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
        const program = (0,_base_search_path_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)('git', context.env, [context.root]);
        if (program === undefined)
            throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('git was not found on PATH. Install it, before actions/checkout in a container.');
        this.program = program;
        const inherited = (0,_base_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(context.env, (name) => REDIRECTS.test(name) || (0,_auth_credentials_js__WEBPACK_IMPORTED_MODULE_6__/* .isModelCredential */ .bM)(name));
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
        const run = call.brief ? _base_program_js__WEBPACK_IMPORTED_MODULE_3__/* .runBriefly */ .F : _base_program_js__WEBPACK_IMPORTED_MODULE_3__/* .runProgram */ .m;
        return run(this.program, args, { ...call, cwd: root, env, signal });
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
    throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`git ${args[0] ?? ''} failed: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(stderr, 1000)}`);
}


/***/ }),

/***/ 3644:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ readPaths; },
/* harmony export */   k: function() { return /* binding */ readCommit; }
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(308);

const BATCH = ['cat-file', '--batch', '--follow-symlinks'];
/** Reads `COMMIT:PATH` names in one call, following links inside the tree. A partial clone fetches what it lacks. */
async function readPaths(git, names) {
    if (names.length === 0)
        return [];
    return parseBatch((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .checked */ .K)(await git.attemptOnline(BATCH, { input: `${names.join('\n')}\n` }), BATCH));
}
/** The commit of the first of these names that this clone has. */
async function readCommit(git, ...names) {
    // Left to itself a partial clone would fetch a missing commit with all its history, and fail if it cannot.
    const result = await git.attempt(BATCH, {
        input: names.map((name) => `${name}^{commit}\n`).join(''),
        env: { GIT_NO_LAZY_FETCH: '1' },
    });
    const object = /promisor|lazy fetch/.test(result.stderr) && !result.ok
        ? undefined
        : parseBatch((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .checked */ .K)(result, BATCH)).find(Boolean);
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

/***/ 7693:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Repository: function() { return /* binding */ Repository; }
});

// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/base/once.ts
var once = __webpack_require__(7480);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/files.ts
var git_files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(308);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/plan/prompt.ts
var plan_prompt = __webpack_require__(8177);
// EXTERNAL MODULE: ./src/base/lines.ts
var lines = __webpack_require__(8114);
;// CONCATENATED MODULE: ./node_modules/binary-extensions/binary-extensions.json
var binary_extensions_namespaceObject = /*#__PURE__*/JSON.parse('["3dm","3ds","3g2","3gp","7z","a","aac","adp","afdesign","afphoto","afpub","ai","aif","aiff","alz","ape","apk","appimage","ar","arj","asf","au","avi","bak","baml","bh","bin","bk","bmp","btif","bz2","bzip2","cab","caf","cgm","class","cmx","cpio","cr2","cr3","cur","dat","dcm","dds","deb","dex","djvu","dll","dmg","dng","doc","docm","docx","dot","dotm","dra","DS_Store","dsk","dts","dtshd","dvb","dwg","dxf","dylib","ecelp4800","ecelp7470","ecelp9600","egg","eol","eot","epub","exe","f4v","fbs","fh","fla","flac","flatpak","fli","flv","fpx","fst","fvt","g3","gh","gif","graffle","gz","gzip","h261","h263","h264","icns","ico","ief","img","ipa","iso","jar","jpeg","jpg","jpgv","jpm","jxr","key","ktx","lha","lib","lvp","lz","lzh","lzma","lzo","m3u","m4a","m4v","mar","mdi","mht","mid","midi","mj2","mka","mkv","mmr","mng","mobi","mov","movie","mp3","mp4","mp4a","mpeg","mpg","mpga","msi","msp","mxu","nef","npx","numbers","nupkg","o","odp","ods","odt","oga","ogg","ogv","otf","ott","p12","pages","pbm","pcx","pdb","pdf","pea","pfx","pgm","pic","png","pnm","pot","potm","potx","ppa","ppam","ppm","pps","ppsm","ppsx","ppt","pptm","pptx","psd","pya","pyc","pyo","pyv","qt","rar","ras","raw","resources","rgb","rip","rlc","rmf","rmvb","rpm","rtf","rz","s3m","s7z","scpt","sgi","shar","snap","sil","sketch","slk","smv","snk","so","sqlite","sqlite3","stl","suo","sub","swf","tar","tbz","tbz2","tga","tgz","thmx","tif","tiff","tlz","ttc","ttf","txz","udf","uvh","uvi","uvm","uvp","uvs","uvu","viv","vob","war","wasm","wav","wax","wbmp","wdp","weba","webm","webp","whl","wim","wm","wma","wmv","wmx","woff","woff2","wrm","wvx","xbm","xif","xla","xlam","xls","xlsb","xlsm","xlsx","xlt","xltm","xltx","xm","xmind","xpi","xpm","xwd","xz","z","zip","zipx"]');
;// CONCATENATED MODULE: ./node_modules/binary-extensions/index.js


/* harmony default export */ var binary_extensions = (binary_extensions_namespaceObject);

;// CONCATENATED MODULE: ./node_modules/text-extensions/text-extensions.json
var text_extensions_namespaceObject = /*#__PURE__*/JSON.parse('["ada","adb","ads","applescript","as","asc","ascii","ascx","asm","asmx","asp","aspx","atom","au3","awk","bas","bash","bashrc","bat","bbcolors","bcp","bdsgroup","bdsproj","bib","bowerrc","c","cbl","cc","cfc","cfg","cfm","cfml","cgi","cjs","clj","cljs","cls","cmake","cmd","cnf","cob","code-snippets","coffee","coffeekup","conf","cp","cpp","cpt","cpy","crt","cs","csh","cson","csproj","csr","css","csslintrc","csv","ctl","cts","curlrc","cxx","d","dart","dfm","diff","dof","dpk","dpr","dproj","dtd","eco","editorconfig","ejs","el","elm","emacs","eml","ent","erb","erl","eslintignore","eslintrc","ex","exs","f","f03","f77","f90","f95","fish","for","fpp","frm","fs","fsproj","fsx","ftn","gemrc","gemspec","gitattributes","gitconfig","gitignore","gitkeep","gitmodules","go","gpp","gradle","graphql","groovy","groupproj","grunit","gtmpl","gvimrc","h","haml","hbs","hgignore","hh","hpp","hrl","hs","hta","htaccess","htc","htm","html","htpasswd","hxx","iced","iml","inc","inf","info","ini","ino","int","irbrc","itcl","itermcolors","itk","jade","java","jhtm","jhtml","js","jscsrc","jshintignore","jshintrc","json","json5","jsonld","jsp","jspx","jsx","ksh","less","lhs","lisp","log","ls","lsp","lua","m","m4","mak","map","markdown","master","md","mdown","mdwn","mdx","metadata","mht","mhtml","mjs","mk","mkd","mkdn","mkdown","ml","mli","mm","mts","mxml","nfm","nfo","noon","npmignore","npmrc","nuspec","nvmrc","ops","pas","pasm","patch","pbxproj","pch","pem","pg","php","php3","php4","php5","phpt","phtml","pir","pl","pm","pmc","pod","pot","prettierrc","properties","props","pt","pug","purs","py","pyx","r","rake","rb","rbw","rc","rdoc","rdoc_options","resx","rexx","rhtml","rjs","rlib","ron","rs","rss","rst","rtf","rvmrc","rxml","s","sass","scala","scm","scss","seestyle","sh","shtml","sln","sls","spec","sql","sqlite","sqlproj","srt","ss","sss","st","strings","sty","styl","stylus","sub","sublime-build","sublime-commands","sublime-completions","sublime-keymap","sublime-macro","sublime-menu","sublime-project","sublime-settings","sublime-workspace","sv","svc","svg","swift","t","tcl","tcsh","terminal","tex","text","textile","tg","tk","tmLanguage","tmpl","tmTheme","tpl","ts","tsv","tsx","tt","tt2","ttml","twig","txt","v","vb","vbproj","vbs","vcproj","vcxproj","vh","vhd","vhdl","vim","viminfo","vimrc","vm","vue","webapp","webmanifest","wsc","x-php","xaml","xht","xhtml","xml","xs","xsd","xsl","xslt","y","yaml","yml","zsh","zshrc"]');
;// CONCATENATED MODULE: ./node_modules/text-extensions/index.js


/* harmony default export */ var text_extensions = (text_extensions_namespaceObject);

;// CONCATENATED MODULE: ./src/git/binary.ts



const SAMPLE_BYTES = 8000;
/**
 * Whether content is beyond reading. git takes any NUL for binary, which would let one byte in a comment hide a
 * whole script. So the content must be dense with control bytes, and its name or its first bytes must agree.
 */
function isBinary(path, sample) {
    const extension = (0,external_node_path_.extname)(path).slice(1).toLowerCase();
    const text = sample.toString('latin1');
    // NULs are counted apart, since UTF-16 text is half NULs.
    const rest = text.replaceAll('\0', '');
    const controls = rest.match(/[^\t-\r -~\x80-\xff]/g)?.length ?? 0;
    if (controls <= rest.length / 50 && rest.length >= text.length / 10)
        return false;
    if (binary_extensions.includes(extension))
        return true;
    if (text_extensions.includes(extension) || /^(\xff\xfe|\xfe\xff)/.test(text))
        return false;
    // A format's signature, which as the start of a source file would be a syntax error.
    return /^[\w ]{0,16}(?![\t-\r])[\p{Cc}\ufffd]/u.test(sample.toString());
}

;// CONCATENATED MODULE: ./src/git/patch.ts





/** Lines, of which only the first are kept once there are too many to show. */
class Lines {
    kept = [];
    bytes = 0;
    add(line, length) {
        if (this.bytes <= plan_prompt/* PROMPT_LIMIT */.lt)
            this.kept.push(line);
        this.bytes += length;
    }
    /** The first bytes, without the first line's sign. */
    sample() {
        return Buffer.concat(this.kept, Math.min(this.bytes, SAMPLE_BYTES)).subarray(1);
    }
}
const SECTION_START = Buffer.from('diff --git ');
const [HUNK, PLUS, MINUS] = Buffer.from('@+-');
/** Many checks may each take a different part of one diff. */
const KEPT_BYTES = 16 * plan_prompt/* PROMPT_LIMIT */.lt;
const SPECIAL_MODES = { '120000': 'a symbolic link', '160000': 'a submodule' };
/** Cuts git's patch into one text for each file as it streams by, keeping only the wanted ones. */
class PatchReader {
    wanted;
    lines = new lines/* LineSplitter */.g(plan_prompt/* PROMPT_LIMIT */.lt, (line, length) => this.accept(line, length));
    patches = [];
    order;
    section;
    done = 0;
    kept = 0;
    constructor(files, wanted) {
        this.wanted = wanted;
        // A file that changes its type is printed twice, as deleted and as added.
        this.order = files.flatMap((file) => (file.status === 'T' ? [file, file] : file));
    }
    finish() {
        this.lines.flush();
        this.close();
        if (this.done !== this.order.length)
            throw new fault/* Fault */.vC("git's patch does not match its list of changed files. Run again.");
        return this.patches;
    }
    accept(line, length) {
        const [sign] = line;
        // Every line of a hunk starts with a sign, a space, @ or a backslash, so no content can pose as this.
        if (sign === SECTION_START[0] && SECTION_START.equals(line.subarray(0, SECTION_START.length))) {
            this.close();
            this.section = { header: [], body: new Lines(), added: new Lines(), removed: new Lines() };
        }
        const { section } = this;
        if (!section)
            return;
        if (section.body.bytes === 0 && sign !== HUNK)
            return void section.header.push(line);
        section.body.add(line, length);
        if (sign === PLUS)
            section.added.add(line, length);
        if (sign === MINUS)
            section.removed.add(line, length);
    }
    close() {
        if (!this.section)
            return;
        const file = this.order[this.done++];
        if (file && this.wanted(file)) {
            const text = render(file, this.section);
            const bytes = text === undefined ? this.section.body.bytes : Buffer.byteLength(text);
            this.kept += text === undefined ? 0 : bytes;
            this.patches.push({ ...file, text: this.kept > KEPT_BYTES ? undefined : text, bytes });
        }
    }
}
function render(file, section) {
    const special = file.status === 'T' ? undefined : file.modes.map((mode) => SPECIAL_MODES[mode]).find(Boolean);
    const header = Buffer.concat(section.header)
        .toString()
        .replace(/\nindex .*/, special ? `\n[${special}]` : '');
    const { added, removed } = section;
    // Each side is judged alone, or a script could hide behind the binary that it replaces.
    const wasBinary = isBinary(file.oldPath, removed.sample());
    if (added.bytes === 0 ? wasBinary : isBinary(file.path, added.sample())) {
        return `${header}[Binary file, not shown; object ${file.ids.map((id) => id.slice(0, 16)).join(' -> ')}]\n`;
    }
    const shown = wasBinary ? added : section.body;
    if (shown.bytes > plan_prompt/* PROMPT_LIMIT */.lt)
        return undefined;
    return (header + (wasBinary ? '[It was binary; only the added lines are shown]\n' : '') + spell(Buffer.concat(shown.kept)));
}
function spell(bytes) {
    if ((0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0))
        return bytes.toString();
    const escaped = bytes
        .toString('latin1')
        .replace(/[^\t\n\r -~]/g, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`);
    return `[Not plain UTF-8; other bytes are written as \\xNN]\n${escaped}`;
}

;// CONCATENATED MODULE: ./src/git/diff.ts







/** Below every platform's limit on a command line. */
const LONGEST_PATH_LIST = 20_000;
const RENAMES = '--find-renames';
const DIFF = ['diff-tree', '-r', '--ignore-submodules=none', '--no-ext-diff', '--no-textconv'];
/**
 * Compares two trees from an empty repository that borrows only the clone's objects. No configuration,
 * attribute, replacement or .gitmodules file is in reach there, so none can hide or reword a line.
 */
class Diff {
    git;
    range;
    objects;
    call;
    constructor(git, range, objects, scratch) {
        this.git = git;
        this.range = range;
        this.objects = objects;
        const folder = scratch.folder();
        for (const name of ['refs', 'objects/info'])
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(folder, name), { recursive: true });
        const format = range.to.length === 64 ? '\trepositoryformatversion = 1\n[extensions]\n\tobjectformat = sha256\n' : '';
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'HEAD'), 'ref: refs/heads/none\n');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'config'), `[core]\n\tbare = true\n\tquotepath = false\n${format}`);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'objects/info/alternates'), objects.join('\n'));
        const home = { HOME: folder, XDG_CONFIG_HOME: folder, GIT_CONFIG_GLOBAL: (0,external_node_path_.join)(folder, 'none') };
        const nothingElse = {
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_ATTR_NOSYSTEM: '1',
            GIT_CONFIG_COUNT: '0',
            GIT_CONFIG_PARAMETERS: '',
        };
        this.call = { env: { GIT_DIR: folder, GIT_LITERAL_PATHSPECS: '1', ...home, ...nothingElse } };
    }
    /** Every changed file. */
    files = (0,once/* once */.O)(() => this.list(RENAMES, []));
    /** The patches of some changed files. Where their names fit a command line, git is spared the others. */
    async patches(wanted) {
        return this.read(RENAMES, new Set(wanted.flatMap(git_files/* namesOf */.eZ)), wanted.length === (await this.files()).length);
    }
    /** Renamed files in full, as if they were new. */
    additions(renamed) {
        return this.read('--no-renames', new Set(renamed.map(({ path }) => path)), false);
    }
    async read(renames, names, everything) {
        if (names.size === 0)
            return [];
        const joined = [...names].join(' ');
        const paths = !everything && joined.length < LONGEST_PATH_LIST && !joined.includes('\ufffd') ? [...names] : [];
        const files = await (paths.length === 0 && renames === RENAMES ? this.files() : this.list(renames, paths));
        const patches = await this.withBlobs(paths, async () => {
            const reader = new PatchReader(files, (file) => (0,git_files/* namesOf */.eZ)(file).some((name) => names.has(name)));
            const onOutput = (chunk) => reader.lines.push(chunk);
            await this.git.text(this.args([renames, '--patch', '--text'], paths), { ...this.call, onOutput });
            return reader.finish();
        });
        for (const name of patches.flatMap(git_files/* namesOf */.eZ))
            names.delete(name);
        if (names.size > 0)
            throw new fault/* Fault */.vC(`git gave no patch for ${[...names].join(', ')}, so the change cannot be judged.`);
        return patches;
    }
    async list(renames, paths) {
        const args = this.args([renames, '--raw', '-z'], paths);
        return (0,git_files/* parseChangedFiles */.bM)(await this.withBlobs(paths, () => this.git.text(args, this.call)));
    }
    args(form, paths) {
        return [...DIFF, ...form, this.range.from, this.range.to, '--', ...paths];
    }
    /** A partial clone has only the contents it has needed so far, and only the clone itself can fetch more. */
    async withBlobs(paths, work) {
        try {
            return await work();
        }
        catch (error) {
            if (this.git.context.offline)
                throw error;
            const args = this.args(['--shortstat'], paths);
            const env = { GIT_LITERAL_PATHSPECS: '1', GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(this.objects.at(-1)) };
            (0,git_git/* checked */.K)(await this.git.attemptOnline(args, { env }), args);
            return work();
        }
    }
}

// EXTERNAL MODULE: ./src/git/objects.ts
var objects = __webpack_require__(3644);
;// CONCATENATED MODULE: ./src/git/event-range.ts


const EMPTY_TREES = [
    '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
    '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
];
function isEmptyTree(id) {
    return EMPTY_TREES.includes(id);
}
function emptyTreeBeside(id) {
    return EMPTY_TREES.find((tree) => tree.length === id.length) ?? '';
}
/** The commit that the change is to be merged into. */
async function eventBase(history, event) {
    if (event.kind === 'merge_group')
        return (await history.commit(event.base)).id;
    // The payload's base can be older than what GitHub merged with, which is the merge's first parent.
    const merge = (await checkedOutMerge(history, event)) ?? (event.merge === undefined ? undefined : await history.find(event.merge));
    const [first, second] = merge?.parents ?? [];
    return (await history.commit(first !== undefined && second === event.head ? first : event.base)).id;
}
/** The change that an event describes. */
async function eventRange(history, event) {
    if (event.kind === 'push')
        return pushRange(history, event);
    const base = await eventBase(history, event);
    if (event.kind === 'merge_group')
        return { from: base, to: (await history.commit(event.head)).id };
    const merge = await checkedOutMerge(history, event);
    if (merge)
        return { from: base, to: merge.id };
    const { id } = await history.commit(event.head);
    return { from: await history.mergeBase(base, id), to: id };
}
async function checkedOutMerge(history, event) {
    const head = await history.head();
    // The author can make a merge of this shape too, with any first parent that they like.
    const [first, second] = head?.parents ?? [];
    return second === event.head && (head?.id === event.merge || first === event.base) ? head : undefined;
}
async function pushRange(history, { before, head, forced, ref, defaultBranch }) {
    const { id: to } = await history.commit(head);
    const onMain = defaultBranch !== undefined && ref === `refs/heads/${defaultBranch}`;
    // A rebased branch differs from its old self by all that reached the default branch meanwhile.
    const rebased = forced && !onMain && defaultBranch !== undefined;
    if (before !== undefined && !rebased)
        return { from: (await history.commit(before)).id, to };
    if (onMain)
        return { from: emptyTreeBeside(to), to };
    // A runner that is used again may hold an old copy of the branch, so the remote is asked first.
    const main = defaultBranch === undefined
        ? await defaultTip(history)
        : ((await history.onRemote(defaultBranch)) ?? (await history.commit(`origin/${defaultBranch}`)));
    return { from: await history.mergeBase(main.id, to), to };
}
/** The default branch as last fetched, else the local one, which is then unpublished, else as the remote says. */
async function defaultTip(history) {
    const [remote = 'origin'] = await history.remotes();
    const tracked = await (0,objects/* readCommit */.k)(history.git, ...['HEAD', 'main', 'master'].map((name) => `refs/remotes/${remote}/${name}`));
    const local = tracked ? undefined : await (0,objects/* readCommit */.k)(history.git, 'refs/heads/main', 'refs/heads/master');
    const commit = tracked ?? local ?? (await history.onRemote('HEAD'));
    if (commit)
        return { id: commit.id, unpublished: commit === local };
    throw new fault/* Fault */.vC('There is no default branch to compare with. Name one with diff, as in --diff develop.');
}

// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(5015);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
;// CONCATENATED MODULE: ./src/git/history.ts







const FULL_HISTORY = 'Check the name, or fetch it first (in a workflow, with "fetch-depth: 0" on actions/checkout).';
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
    '--no-auto-gc',
    '--refmap=',
];
const DEEPENINGS = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow'];
/** A dry run met a commit that only a fetch could supply. */
class NotFetched extends fault/* Fault */.vC {
}
/** The commits of a checkout, fetched as they are needed and no further. */
class History {
    git;
    fetching = Promise.resolve();
    lastFailure = '';
    constructor(git) {
        this.git = git;
    }
    /** Undefined in a repository that has no commit yet. */
    head = (0,once/* once */.O)(() => (0,objects/* readCommit */.k)(this.git, 'HEAD'));
    layout = (0,once/* once */.O)(async () => {
        const wanted = ['objects', 'shallow', 'index'].flatMap((name) => ['--git-path', name]);
        const lines = await this.git.text(['rev-parse', ...wanted], { brief: true });
        const [objects = '', shallow = '', index = ''] = lines
            .split('\n')
            .map((path) => (0,external_node_path_.resolve)(this.git.context.root, path));
        return { objects, shallow, index };
    });
    remotes = (0,once/* once */.O)(async () => {
        const names = (await this.git.text(['remote'], { brief: true })).split('\n').filter(Boolean);
        return names.sort((a, b) => Number(b === 'origin') - Number(a === 'origin'));
    });
    /** The commit that an id, a ref or a revision stands for, here or on a remote. */
    async commit(name) {
        const commit = await this.find(name);
        if (commit)
            return commit;
        throw new fault/* Fault */.vC(`${name} is not in this clone and could not be fetched. ${FULL_HISTORY}${this.lastFailure}`);
    }
    async find(name) {
        if (name === 'HEAD')
            return this.head();
        if ((0,github_event/* isCommitId */.j)(name))
            return (await (0,objects/* readCommit */.k)(this.git, name)) ?? this.fetchCommit(name);
        const [, start, steps] = /^(.+?)([~^][~^\d]*)$/.exec(name) ?? [];
        if (start !== undefined) {
            const { id } = await this.commit(start);
            return this.deepenUntil([id], () => (0,objects/* readCommit */.k)(this.git, `${id}${steps ?? ''}`));
        }
        // git would prefer a tag, and anyone who can push can name a tag after a branch.
        const tracked = (await this.remotes()).map((remote) => `refs/remotes/${remote}/${name}`);
        return ((await (0,objects/* readCommit */.k)(this.git, `refs/remotes/${name}`, `refs/heads/${name}`, ...tracked, name)) ??
            this.onRemote(name));
    }
    /** A branch or tag as a remote has it now. */
    async onRemote(name) {
        for (const remote of await this.remotes()) {
            const prefix = [`refs/remotes/${remote}/`, `${remote}/`].find((start) => name.startsWith(start));
            const short = name.slice(prefix?.length);
            const refs = /^(HEAD$|refs\/)/.test(short) ? [short] : [`refs/heads/${short}`, `refs/tags/${short}`];
            // ls-remote also lists every ref that merely ends that way.
            const rows = ((await this.online(['ls-remote', remote, ...refs])) ?? '').split('\n').map((row) => row.split('\t'));
            const id = refs.map((ref) => rows.find(([, listed]) => listed === ref)?.[0]).find(Boolean);
            if (id !== undefined)
                return this.find(id);
        }
        return undefined;
    }
    async mergeBase(a, b) {
        const found = await this.deepenUntil([a, b], async () => {
            const base = (await this.git.attempt(['merge-base', a, b])).stdout.toString().trim();
            const boundary = await this.boundary();
            if (!base || boundary.size === 0)
                return base || undefined;
            // While history above it is cut off, a nearer common commit may be hiding there.
            const above = await this.git.text(['rev-list', a, b, '--not', base]);
            return above.split('\n').some((id) => boundary.has(id)) ? undefined : base;
        });
        if (found !== undefined)
            return found;
        throw new fault/* Fault */.vC(`${a.slice(0, 12)} and ${b.slice(0, 12)} have no common history in this clone. ${FULL_HISTORY}${this.lastFailure}`);
    }
    async deepenUntil(tips, look) {
        let found = await look();
        for (const depth of DEEPENINGS) {
            const boundary = found === undefined ? [...(await this.boundary())] : [];
            // The remote does not know a commit that was made here, but it knows where this clone's history ends.
            if (boundary.length === 0 || !((await this.fetch(tips, [depth])) || (await this.fetch(boundary, [depth]))))
                break;
            found = await look();
        }
        return found;
    }
    /** The commits whose parents a shallow clone leaves out. */
    async boundary() {
        const { shallow } = await this.layout();
        return new Set((0,external_node_fs_.existsSync)(shallow) ? (0,external_node_fs_.readFileSync)(shallow, 'utf8').split('\n').filter(Boolean) : []);
    }
    async fetchCommit(id) {
        // A depth would make a full clone shallow, and would leave a gap in a shallow one that breaks its next pull.
        const alone = this.git.context.disposable && (await this.boundary()).size > 0;
        await this.fetch([id], alone ? ['--depth=1'] : []);
        return (0,objects/* readCommit */.k)(this.git, id);
    }
    async fetch(ids, depth) {
        for (const remote of await this.remotes()) {
            if ((await this.online([...FETCH, ...depth, remote, ...ids])) !== undefined)
                return true;
        }
        return false;
    }
    /** One at a time, since fetches into a shallow clone take a lock. */
    async online(args) {
        if (this.git.context.offline)
            throw new NotFetched('A dry run fetches nothing, and this clone lacks a commit that the run needs.');
        const turn = this.fetching.then(() => this.git.attemptOnline(args));
        this.fetching = turn;
        const { ok, stdout, stderr } = await turn;
        if (!ok)
            this.lastFailure = `\ngit said: ${(0,base_text/* clip */.$Q)(stderr, 500)}`;
        return ok ? stdout.toString() : undefined;
    }
}

;// CONCATENATED MODULE: ./src/git/worktree.ts




/** Stores the working tree, new files included, as a tree in a temporary object folder. The clone is not written to. */
async function recordWorktree(history, scratch) {
    const { git } = history;
    const layout = await history.layout();
    const folder = scratch.folder();
    const objects = (0,external_node_path_.join)(folder, 'objects');
    (0,external_node_fs_.mkdirSync)(objects);
    // The copy keeps what git knows of each file's size and time, so only changed files are read.
    if ((0,external_node_fs_.existsSync)(layout.index))
        (0,external_node_fs_.cpSync)(layout.index, (0,external_node_path_.join)(folder, 'index'), { preserveTimestamps: true });
    const call = await onSpareIndex(git, folder, {
        GIT_OBJECT_DIRECTORY: objects,
        GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(layout.objects),
    });
    const entries = (await git.text(['ls-files', '-v', '-z', '--cached', '--others', '--exclude-standard'], call)).split('\0');
    const tagged = (tag) => entries.filter((entry) => tag.test(entry)).map((entry) => entry.slice(2));
    // A file marked as unchanged, or as outside a sparse checkout, would keep its edits out of the diff.
    const marks = {
        '--no-assume-unchanged': tagged(/^[a-z]/),
        '--no-skip-worktree': tagged(/^S/i).filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.context.root, path))),
    };
    for (const [flag, paths] of Object.entries(marks)) {
        if (paths.length > 0)
            await git.text(['update-index', flag, '-z', '--stdin'], { ...call, input: `${paths.join('\0')}\0` });
    }
    const otherClones = tagged(/^\?.*\/$/s).map((path) => `:(exclude,literal)${path}`);
    await git.text(['add', '--all', '--', '.', ...otherClones], call);
    await undoRewrites(git, call);
    return { tree: await git.text(['write-tree'], call), objects };
}
/** Two attributes have git itself rewrite a file as it is added, and no setting turns them off. */
async function undoRewrites(git, call) {
    const rewritten = [':(attr:ident)', ':(exclude,attr:!working-tree-encoding)'];
    for (const pathspec of rewritten) {
        const files = (0,git_files/* parseChangedFiles */.bM)(await git.text(['diff-index', '--cached', '--raw', '-z', '--diff-filter=AM', 'HEAD', '--', pathspec], call));
        for (const { path, modes: [, mode], } of files.filter(({ modes }) => modes[1].startsWith('100'))) {
            const id = await git.text(['hash-object', '-w', '--no-filters', '--', path], call);
            await git.text(['update-index', '--cacheinfo', `${mode},${id},${path}`], call);
        }
    }
}
/** Writes a commit's files to a temporary folder, leaving the clone's own files, index and refs alone. */
async function copyCommit(history, commit, scratch) {
    const { git } = history;
    const tree = scratch.folder();
    const call = await onSpareIndex(git, scratch.folder(), { GIT_WORK_TREE: tree });
    const args = ['read-tree', '--reset', '-u', '--no-recurse-submodules', commit];
    const asOnRunner = { 'core.autocrlf': 'false', 'core.eol': 'lf', 'core.attributesFile': '/dev/null' };
    (0,git_git/* checked */.K)(await git.attemptOnline(args, { ...call, config: [...(call.config ?? []), ...Object.entries(asOnRunner)] }), args);
    return tree;
}
/** Whether the checkout holds anything that its commit does not, ignored files included. */
async function hasLocalFiles(git) {
    return (await git.text(['status', '--porcelain', '--ignored', '--untracked-files=normal'])) !== '';
}
/** Works on an index in `folder`. Filters are off, since one can rewrite any file, but for those that keep secrets encrypted. */
async function onSpareIndex(git, folder, env) {
    const configured = await git.attempt(['config', '--name-only', '--get-regexp', '^filter\\.']);
    const filters = configured.stdout
        .toString()
        .split('\n')
        .filter((key) => key && !/(crypt|sops|agenix|secret).*\.clean$/.test(key));
    const off = ['core.splitIndex', 'core.ignoreStat', 'core.safecrlf', 'core.sparseCheckout', 'index.sparse'];
    return {
        env: { ...env, GIT_INDEX_FILE: (0,external_node_path_.join)(folder, 'index') },
        config: [...filters, ...off].map((key) => [key, off.includes(key) || key.endsWith('.required') ? 'false' : '']),
    };
}

;// CONCATENATED MODULE: ./src/git/repository.ts








/** What one run needs from its checkout, each part worked out once. */
class Repository {
    options;
    event;
    scratch;
    git;
    /** A dry run went without the base or the diff, since it may not fetch. */
    incomplete = false;
    history;
    constructor(context, options, event, scratch) {
        this.options = options;
        this.event = event;
        this.scratch = scratch;
        this.git = new git_git/* Git */.T(context);
        this.history = new History(this.git);
    }
    /** The commit whose files the model can read. */
    commit = (0,once/* once */.O)(async () => {
        const { commit } = this.options;
        return commit === undefined ? this.history.head() : this.history.commit(commit);
    });
    change = (0,once/* once */.O)(() => this.ifFetched(this.findChange()));
    hasLocalFiles = (0,once/* once */.O)(() => hasLocalFiles(this.git));
    /** The commit that a name stands for, or that a change is to be merged into. */
    base(source) {
        return this.ifFetched(typeof source === 'string' ? this.history.commit(source).then(({ id }) => id) : eventBase(this.history, source));
    }
    /** A file as a commit has it, if it does. */
    async read(commit, path) {
        const [object] = await (0,objects/* readPaths */.V)(this.git, [`${commit}:${path}`]);
        return object?.type === 'blob' ? object.content : undefined;
    }
    async copy() {
        return copyCommit(this.history, await this.tip(), this.scratch);
    }
    async ifFetched(work) {
        return work.catch((error) => {
            if (!(error instanceof NotFetched))
                throw error;
            this.incomplete = true;
            return undefined;
        });
    }
    async findChange() {
        const [{ worktree, ...range }, commit, { objects }] = await Promise.all([
            this.range(),
            this.commit(),
            this.history.layout(),
        ]);
        const recorded = worktree ? await recordWorktree(this.history, this.scratch) : undefined;
        const compared = { from: range.from, to: recorded?.tree ?? range.to };
        const diff = new Diff(this.git, compared, recorded ? [objects, recorded.objects] : [objects], this.scratch);
        const uncommitted = recorded !== undefined && recorded.tree !== commit?.tree;
        return { ...range, uncommitted, onDisk: range.to === commit?.id, files: await diff.files(), diff };
    }
    async tip() {
        const commit = await this.commit();
        if (commit)
            return commit.id;
        throw new fault/* Fault */.vC('This repository has no commit yet, so there is nothing to compare with. Make one, or set diff to none.');
    }
    async range() {
        const { history, options } = this;
        const event = options.diff === 'auto' ? this.event() : undefined;
        if (event)
            return eventRange(history, event);
        const idOf = async (name) => name ? (await history.commit(name)).id : this.tip();
        const [, left, dots, right] = /^(.*?)(\.{2,3})(.*)$/.exec(options.diff) ?? [];
        if (left !== undefined) {
            const from = isEmptyTree(left) ? left : await idOf(left);
            const to = await idOf(right);
            return { from: dots === '..' ? from : await history.mergeBase(from, to), to };
        }
        const to = await this.tip();
        const other = options.diff === 'auto' ? await defaultTip(history) : { id: await idOf(options.diff), unpublished: false };
        // A first push of the default branch has nothing before it.
        if (other.unpublished && other.id === to && options.commit !== undefined)
            return { from: emptyTreeBeside(to), to };
        const from = await history.mergeBase(other.id, to);
        if (from === to && this.git.env.GITHUB_EVENT_NAME === 'pull_request_target' && options.commit === undefined) {
            throw new fault/* Fault */.vC(`diff: ${options.diff} compares the base with itself, since pull_request_target does not check the change out. Use diff: auto.`);
        }
        return { from, to, worktree: options.commit === undefined };
    }
}


/***/ })

};
;