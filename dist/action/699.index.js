"use strict";
exports.id = 699;
exports.ids = [699];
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

/***/ 3699:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   install: function() { return /* binding */ install; },
/* harmony export */   latestVersion: function() { return /* binding */ latestVersion; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _auth_credentials_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8168);
/* harmony import */ var _base_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5096);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6933);
/* harmony import */ var _base_program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5949);
/* harmony import */ var _base_search_path_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6949);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(766);
/* harmony import */ var _base_time_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6496);
/* harmony import */ var _pin_json__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6335);











const PACKAGE = '@anthropic-ai/claude-code';
const LIMIT_SECONDS = 300;
const OTHER_WAY = 'Or install Claude Code yourself and set claude-bin.';
/** Installs one platform's executable. It appears at `path` whole or not at all, whoever else is installing. */
async function install({ version, platform, path }, machine) {
    const checksums = _pin_json__WEBPACK_IMPORTED_MODULE_9__/* .integrity */ .m;
    if (!checksums[platform])
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`Claude Code has no build for ${platform}. Set claude-bin to one that runs here.`);
    machine.onProgress(`Installing Claude Code ${version}`);
    const name = `${PACKAGE}-${platform}`;
    const manifest = { name: 'clr-install', dependencies: { [name]: version } };
    // npm refuses a download that does not match its lock file, so that is where our checksum goes.
    const locked = { version, integrity: version === _pin_json__WEBPACK_IMPORTED_MODULE_9__/* .version */ .r ? checksums[platform] : undefined };
    const lock = { name: manifest.name, lockfileVersion: 3, packages: { '': manifest, [`node_modules/${name}`]: locked } };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    await inEmptyFolder((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), async (staging) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging, 'package.json'), JSON.stringify(manifest));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging, 'package-lock.json'), JSON.stringify(lock));
        await npm(['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--no-bin-links'], staging, machine);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging, 'node_modules', name, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)), path);
    });
}
async function latestVersion(machine) {
    const version = await inEmptyFolder((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), (folder) => npm(['view', PACKAGE, 'version'], folder, machine));
    if (!/^\d+\.\d+\.\d+[\w.-]*$/.test(version))
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC('npm named no latest Claude Code. Set claude-version to a number.');
    return version;
}
async function inEmptyFolder(parent, work) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'clr-npm-'));
    try {
        return await work(folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}
async function npm(args, cwd, machine) {
    const program = (0,_base_search_path_js__WEBPACK_IMPORTED_MODULE_6__/* .findProgram */ .K)('npm', machine.env, machine.untrusted);
    if (program === undefined)
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`npm was not found, and clr needs it to install Claude Code. Add actions/setup-node. ${OTHER_WAY}`);
    const [executable, ...leading] = npmLauncher(program);
    const env = (0,_base_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(machine.env, _auth_credentials_js__WEBPACK_IMPORTED_MODULE_10__/* .isModelCredential */ .bM);
    const late = new _base_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`npm did not get Claude Code within ${LIMIT_SECONDS} s. Check its registry and proxy. ${OTHER_WAY}`);
    // --prefix stops npm from looking in the folders above for a project and its .npmrc.
    const { ok, stdout, stderr } = await (0,_base_time_js__WEBPACK_IMPORTED_MODULE_8__/* .withLimit */ .Ko)(machine.signal, LIMIT_SECONDS * 1000, late, (signal) => (0,_base_program_js__WEBPACK_IMPORTED_MODULE_5__/* .runProgram */ .m)(executable, [...leading, ...args, '--prefix', cwd, '--no-update-notifier'], { cwd, env, signal }));
    if (ok)
        return stdout.toString().trim();
    const cause = stderr.includes('EINTEGRITY') ? 'the download does not match its checksum' : 'npm failed';
    throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`Claude Code could not be installed: ${cause}. Check claude-version, and npm's registry and proxy. ${OTHER_WAY}\n${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(stderr, 1500)}`, { repeatable: true });
}
/** On Windows npm is a batch file, which only a shell can start, with the real program beside it. */
function npmLauncher(program) {
    if (!/\.cmd$/i.test(program))
        return [program];
    return [process.execPath, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program), 'node_modules', 'npm', 'bin', 'npm-cli.js')];
}


/***/ })

};
;