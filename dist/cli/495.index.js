"use strict";
exports.id = 495;
exports.ids = [495];
exports.modules = {

/***/ 8956:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VI: function() { return /* binding */ listRecords; },
/* harmony export */   cH: function() { return /* binding */ Registration; },
/* harmony export */   cz: function() { return /* binding */ detailsOf; },
/* harmony export */   m: function() { return /* binding */ HEARTBEAT_MS; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6933);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3659);
/* harmony import */ var _base_process_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);






const HEARTBEAT_MS = 2000;
/** A process id can be reused, so a record that nobody touches is dead even if its id is alive. */
const SILENCE_MS = 30_000;
/** One file for each session that this user's clr runs hold or wait for, named `PID-RANDOM.STATE`. */
function folder() {
    const uid = process.getuid?.();
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), `clr-runs-${uid ?? 'user'}`);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    if (stats && uid !== undefined && (stats.uid !== uid || !stats.isDirectory())) {
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${path} is not a folder of yours, so clr cannot count its runs there. Remove it, or set TMPDIR.`);
    }
    return path;
}
/** Files come and go as other runs start and end. */
function unlessGone(work) {
    try {
        return work();
    }
    catch (error) {
        if ((0,_base_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}
function listRecords() {
    const parent = folder();
    return (unlessGone(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(parent)) ?? []).flatMap((name) => {
        const [, id, pid, found] = /^(([1-9]\d*)-\w+)\.(waiting|running)$/.exec(name) ?? [];
        if (id === undefined)
            return [];
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name);
        const touched = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.mtimeMs;
        if (touched === undefined)
            return [];
        return {
            id,
            pid: Number(pid),
            state: found,
            alive: (0,_base_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isAlive */ ._n)(Number(pid)) && Date.now() - touched < SILENCE_MS,
            path,
        };
    });
}
function detailsOf({ path }) {
    const details = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(unlessGone(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')) ?? '');
    const field = (name) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(details, name) ?? '';
    return { started: field('started'), dir: field('dir'), task: field('task') };
}
/** This run's own record. */
class Registration {
    details;
    id = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    state = 'waiting';
    constructor(details) {
        this.details = details;
        this.touch();
    }
    get path() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder(), `${this.id}.${this.state}`);
    }
    /** Shows that the run is alive, and puts the record back if it was taken for dead while the machine slept. */
    touch() {
        const now = new Date();
        const write = () => {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(this.path, { throwIfNoEntry: false }))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(this.path, now, now);
            else {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder(), { recursive: true, mode: 0o700 });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.path, JSON.stringify(this.details));
            }
            return true;
        };
        // The last run to leave removes the folder, which can happen between making it and writing in it.
        for (let tries = 0; tries < 10; tries++)
            if (unlessGone(write))
                return;
        write();
    }
    become(state) {
        const from = this.path;
        this.state = state;
        unlessGone(() => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(from, this.path);
        });
        this.touch();
    }
    remove() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.path, { force: true });
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(folder());
        }
        catch {
            // Other runs still use it.
        }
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

/***/ 6495:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   killRun: function() { return /* binding */ killRun; },
/* harmony export */   listRuns: function() { return /* binding */ listRuns; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ask_slots_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8956);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6933);
/* harmony import */ var _base_process_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8713);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(766);





const PATIENCE_MS = 5000;
function liveRecords() {
    return (0,_ask_slots_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .listRecords */ .VI)().filter(({ alive }) => alive);
}
/** `clr ps` */
function listRuns(options) {
    const runs = liveRecords()
        .map((record) => ({ pid: record.pid, state: record.state, ...(0,_ask_slots_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .detailsOf */ .cz)(record) }))
        .sort((a, b) => a.started.localeCompare(b.started));
    if (options['output-format'] === 'json')
        return `${JSON.stringify(runs)}\n`;
    if (runs.length === 0)
        return 'No clr runs.\n';
    const age = (started) => `${Math.round((Date.now() - Date.parse(started)) / 1000) || 0}s`;
    const rows = [
        ['PID', 'STATE', 'AGE', 'DIR', 'TASK'],
        ...runs.map(({ pid, state, started, dir, task }) => [String(pid), state, age(started), (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(dir), task]),
    ];
    const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return rows
        .map((row) => `${row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd()}\n`)
        .join('');
}
/** `clr kill PID` */
async function killRun(operands, env) {
    const [typed = ''] = operands;
    if (operands.length !== 1 || !/^\d+$/.test(typed))
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('clr kill takes one PID, as "clr ps" lists it.');
    const pid = Number(typed);
    const isListed = () => liveRecords().some((record) => record.pid === pid);
    if (!isListed())
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`${pid} is not a clr run. "clr ps" lists them.`);
    // Windows has no signal that a process can catch and tidy up after.
    if (process.platform !== 'win32')
        (0,_base_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .send */ .tN)(pid, 'SIGTERM');
    const deadline = Date.now() + (process.platform === 'win32' ? 0 : PATIENCE_MS);
    while (isListed() && Date.now() < deadline)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(50);
    if (isListed())
        (0,_base_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .killTree */ .TP)(env, [pid]);
    return `Ended ${pid}.\n`;
}


/***/ })

};
;