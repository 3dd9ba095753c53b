"use strict";
exports.id = 740;
exports.ids = [740];
exports.modules = {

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

/***/ 2740:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CHECKS_FOLDER: function() { return /* binding */ CHECKS_FOLDER; },
  loadChecks: function() { return /* binding */ loadChecks; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/options/suggest.ts
var suggest = __webpack_require__(3104);
// EXTERNAL MODULE: ./src/options/table.ts + 1 modules
var table = __webpack_require__(5799);
;// CONCATENATED MODULE: ./src/checks/parse.ts




const KEYS = [...table/* PARAMETERS */.z7].filter(([, { inCheck }]) => inCheck).map(([name]) => name);
/** Reads a check: optional YAML front matter, then the question. Problems travel in the layer. */
function parseCheckFile(source, text) {
    const lines = text.trim().split(/\r\n?|\n/);
    const isRule = (line) => /^-{3,}\s*$/.test(line);
    const opens = isRule(lines[0] ?? '');
    const end = opens ? lines.findIndex((line, index) => index > 0 && isRule(line)) : -1;
    const question = lines
        .slice(end + 1)
        .join('\n')
        .trim();
    const texts = {};
    const problems = end > 0 ? readFrontMatter(lines.slice(1, end), texts) : [];
    if (opens && end < 0)
        problems.push('the front matter has no closing "---" line.');
    else if (!question)
        problems.push('there is no question. Write it below the front matter.');
    else if (!opens && KEYS.includes(keyOf(/(?:^|\n-{3,}\s*\n)([\w-]+):/.exec(question)?.[1] ?? ''))) {
        problems.push('its settings would be read as the question. Put them at the very top, between two "---" lines.');
    }
    const label = (name) => `${source}: ${name}`;
    return {
        question,
        layer: { label, texts, problems: problems.map((problem) => `${source}: ${problem}`), implicit: true },
    };
}
function keyOf(typed) {
    return typed.toLowerCase().replaceAll('_', '-');
}
function readFrontMatter(lines, texts) {
    // To YAML a leading * is an alias and a leading ! is a tag, but here they start a glob or mean "all".
    const quoted = lines.map((line) => line.replace(/^(\s*(?:[\w-]+:|-)\s+)([*!].*)$/, (_, lead, value) => lead + JSON.stringify(value.replace(/\s#.*/, '').trim())));
    // The failsafe schema keeps every value as text, so an unquoted yes, no or 1.0 means what it says.
    const document = (0,dist/* parseDocument */.Tp)(['', ...quoted].join('\n'), { schema: 'failsafe' });
    const [error] = [...document.errors, ...document.warnings];
    if (error)
        return [`invalid YAML: ${error.message.split('\n')[0]?.replace(/:$/, '') ?? ''}.`];
    let settings;
    try {
        settings = document.toJS() || {};
    }
    catch {
        return ['invalid YAML: a value in a [list] starts with *. Put it in quotes.'];
    }
    if (!(0,json/* isObject */.Gv)(settings))
        return ['the front matter must be "key: value" lines.'];
    return Object.entries(settings).flatMap(([typed, value]) => {
        const key = keyOf(typed);
        if (!(0,table/* isName */.Eo)(key) || !KEYS.includes(key)) {
            const hint = (0,table/* isName */.Eo)(key) ? ' It can be set on the step or the command line.' : (0,suggest/* didYouMean */.a)(key, KEYS);
            return `unknown key "${typed}".${hint} A check may set ${KEYS.join(', ')}.`;
        }
        if (texts[key])
            return `${key} is set twice.`;
        const items = Array.isArray(value) ? value : [value ?? ''];
        if (!items.every((item) => typeof item === 'string'))
            return `${key}: expected text or a list of texts.`;
        if (items.length > 1 && !table/* PARAMETERS */.z7.get(key)?.kind.split)
            return `${key}: expected one value, not a list.`;
        texts[key] = items;
        return [];
    });
}

// EXTERNAL MODULE: ./src/options/resolve.ts + 2 modules
var resolve = __webpack_require__(330);
// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(308);
// EXTERNAL MODULE: ./src/git/objects.ts
var git_objects = __webpack_require__(3644);
;// CONCATENATED MODULE: ./src/git/committed.ts


/** A folder's entries as a commit has them. Only the `wanted` ones are read. */
async function readCommittedFolder(git, commit, path, wanted) {
    const [folder] = await (0,git_objects/* readPaths */.V)(git, [`${commit}:${path}`]);
    if (folder?.type !== 'tree')
        return [];
    const args = ['ls-tree', '-z', '--name-only', folder.id];
    const names = (0,git_git/* checked */.K)(await git.attempt(args), args)
        .toString()
        .split('\0')
        .filter((name) => /^[^\r\n]+$/.test(name) && wanted(name));
    const objects = await (0,git_objects/* readPaths */.V)(git, names.map((name) => `${commit}:${path && `${path}/`}${name}`));
    return names.map((name, index) => ({
        name,
        content: objects[index]?.type === 'blob' ? objects[index].content : undefined,
    }));
}

// EXTERNAL MODULE: ./src/run/inputs.ts
var inputs = __webpack_require__(4280);
// EXTERNAL MODULE: ./src/workspace/read.ts + 1 modules
var read = __webpack_require__(6320);
;// CONCATENATED MODULE: ./src/checks/folder.ts






const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u;
/** A folder's checks: the base commit's, which the change can neither edit nor delete, and those that it adds. */
async function readCheckFolder(job, folder) {
    const base = await (0,inputs/* baseFor */.Ho)(job, folder);
    const change = base === undefined ? undefined : await job.change();
    // Most trusted first. A change that is not checked out is the only place where its own checks are.
    const versions = [
        { fromBase: true, entries: await inCommit(job, folder, base) },
        { fromBase: false, entries: onDisk(job, folder) },
        { fromBase: false, entries: await inCommit(job, folder, change?.onDisk === false ? change.to : undefined) },
    ];
    const found = new Map();
    for (const { fromBase, entries } of versions) {
        const taken = new Set(found.keys());
        for (const { file, read } of entries) {
            const check = file.replace(/\.md$/i, '').normalize('NFC');
            const name = external_node_path_.posix.join(folder.name, file);
            if (taken.has(check.toLowerCase()))
                continue;
            // Passing over any of these in silence would leave a question unasked.
            if (!read)
                throw new fault/* Fault */.vC(`${name} is not a file. Checks sit directly in ${folder.name}, as NAME.md.`);
            if (/\.(markdown|mdx|txt|ya?ml)$/i.test(file))
                throw new fault/* Fault */.vC(`${name} would never run. Name a check NAME.md, and keep notes in README.md.`);
            if (!/\.md$/i.test(file))
                continue;
            if (check.toLowerCase() === 'all')
                throw new fault/* Fault */.vC(`${name}: "all" stands for every check. Rename this one.`);
            if (!NAME.test(check))
                throw new fault/* Fault */.vC(`${JSON.stringify(name)}: name a check with letters, digits, dots, dashes and spaces only.`);
            if (found.has(check.toLowerCase()))
                throw new fault/* Fault */.vC(`${name}: two checks have this name but for its letter case. Rename one.`);
            const inRepo = folder.inRepo === undefined ? undefined : external_node_path_.posix.join(folder.inRepo, file);
            found.set(check.toLowerCase(), {
                check,
                name,
                inRepo,
                path: (0,external_node_path_.join)(folder.path, file),
                bytes: await read(),
                fromBase,
            });
        }
    }
    return [...found.values()];
}
/** Editors and systems leave hidden files about, and a README is no question. */
function mayBeCheck(file) {
    return !file.startsWith('.') && !/^readme\.md$/i.test(file);
}
async function inCommit(job, { inRepo }, commit) {
    if (commit === undefined || inRepo === undefined)
        return [];
    const entries = await readCommittedFolder((await job.repository()).git, commit, inRepo, mayBeCheck);
    return entries.map(({ name, content }) => ({ file: name, read: content && (() => content) }));
}
function onDisk(job, folder) {
    if (!(0,external_node_fs_.statSync)(folder.path, { throwIfNoEntry: false })?.isDirectory())
        return [];
    return (0,external_node_fs_.readdirSync)(job.place.confined('checks', folder.path))
        .filter(mayBeCheck)
        .map((file) => {
        const path = (0,external_node_path_.join)(folder.path, file);
        const isFile = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile();
        return { file, read: isFile ? () => (0,read/* readFile */.T)(job, 'checks', external_node_path_.posix.join(folder.name, file), path) : undefined };
    });
}

;// CONCATENATED MODULE: ./src/checks/load.ts







const CHECKS_FOLDER = '.clr/checks';
const DEFAULTS = { label: (name) => name, texts: { expect: ['yes|no'] }, implicit: true };
/** Only a slash makes a folder. Were it up to what exists, a change could add a file or folder and swap the checks. */
function isFolder(item) {
    return /[/\\]|^\.\.?$/.test(item);
}
/** The checks that `checks` names. Front matter ranks below the flags or inputs, and above the variables. */
async function loadChecks(job, explicit, variables) {
    // A check's path, as a shell completes it, is its folder and its name.
    const checks = job.options.checks.flatMap((item) => isFolder(item) && /\.md$/i.test(item) ? [`${(0,external_node_path_.dirname)(item)}/`, (0,external_node_path_.basename)(item)] : item);
    const usual = job.place.fromRoot(CHECKS_FOLDER);
    const typed = [...new Set(checks.filter(isFolder))];
    const all = [];
    for (const path of typed.length > 0 ? typed : [usual]) {
        const located = job.place.locate(path);
        const folder = { ...located, name: path === usual ? CHECKS_FOLDER : located.name };
        const sources = await readCheckFolder(job, folder);
        if (sources.length === 0)
            throw new fault/* Fault */.vC(`No checks were found in ${folder.name}. Add a NAME.md there ("clr init" writes one), and check that the repository is checked out.`);
        const spelled = located.inRepo === undefined ? path : `./${located.inRepo}`;
        all.push(...sources.map((source) => ({ ...source, folder: path === usual ? undefined : spelled })));
    }
    const problems = [];
    const named = (name) => all.filter(({ check }) => check.toLowerCase() === name.toLowerCase());
    const names = checks.filter((item) => !isFolder(item)).map((item) => item.replace(/\.md$/i, '').normalize('NFC'));
    const everything = names.length === 0 || names.some((name) => /^(all|\*)$/i.test(name));
    for (const name of names.filter((item) => !/^(all|\*)$/i.test(item) && named(item).length === 0)) {
        const guess = (0,suggest/* didYouMean */.a)(name, all.map(({ check }) => check));
        problems.push(`There is no check named "${name}".${guess} Use all for every check, or ./${name} for a folder.`);
    }
    const chosen = everything ? all : [...new Set(names.flatMap(named))];
    const gates = chosen.flatMap((source) => {
        try {
            if (typed.length > 1 && named(source.check).length > 1)
                throw new fault/* Fault */.vC(`${source.name}: another folder has a check of this name. Rename one.`);
            const { question, layer } = parseCheckFile(source.name, (0,base_text/* decode */.D4)(source.bytes, source.name));
            const settings = (0,resolve/* resolveOptions */.$)([explicit, layer, variables, DEFAULTS], 'ci');
            return [{ ...settings, message: question, check: { name: source.check, source, folder: source.folder } }];
        }
        catch (error) {
            problems.push(...(0,fault/* messageOf */.bD)(error)
                .split('\n')
                .map((line) => (line.includes(source.name) ? line : `${source.name}: ${line}`)));
            return [];
        }
    });
    if (problems.length > 0)
        throw new fault/* Fault */.vC(problems.join('\n'));
    return gates.sort((a, b) => ((a.check?.name ?? '') < (b.check?.name ?? '') ? -1 : 1));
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


/***/ })

};
;