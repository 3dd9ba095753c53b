export const id = 153;
export const ids = [153];
export const modules = {

/***/ 4153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   install: () => (/* binding */ install),
/* harmony export */   latestVersion: () => (/* binding */ latestVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_credentials_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2963);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9364);
/* harmony import */ var _system_fault_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8937);
/* harmony import */ var _system_program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5993);
/* harmony import */ var _system_search_path_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2929);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6290);
/* harmony import */ var _pin_json__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2803);










const PACKAGE = '@anthropic-ai/claude-code';
const LIMIT_SECONDS = 300;
const OTHER_WAY = 'Or install Claude Code yourself and set claude-bin.';
/** Installs one platform's executable. It appears at `path` whole or not at all, whoever else is installing. */
async function install({ version, platform, path }, machine) {
    const checksums = _pin_json__WEBPACK_IMPORTED_MODULE_8__/* .integrity */ .m;
    if (!checksums[platform])
        throw new _system_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`Claude Code has no build for ${platform}. Set claude-bin to one that runs here.`);
    machine.onProgress(`Installing Claude Code ${version}`);
    const name = `${PACKAGE}-${platform}`;
    const manifest = { name: 'clr-install', dependencies: { [name]: version } };
    // npm refuses a download that does not match its lock file, so that is where our checksum goes.
    const locked = { version, integrity: version === _pin_json__WEBPACK_IMPORTED_MODULE_8__/* .version */ .r ? checksums[platform] : undefined };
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
        throw new _system_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC('npm named no latest Claude Code. Set claude-version to a number.');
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
    const program = (0,_system_search_path_js__WEBPACK_IMPORTED_MODULE_6__/* .findProgram */ .K)('npm', machine.env, machine.untrusted);
    if (program === undefined)
        throw new _system_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`npm was not found, and clr needs it to install Claude Code. Add actions/setup-node. ${OTHER_WAY}`);
    const env = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(machine.env, _system_credentials_js__WEBPACK_IMPORTED_MODULE_9__/* .isModelCredential */ .bM);
    const limit = AbortSignal.timeout(LIMIT_SECONDS * 1000);
    // --prefix stops npm from looking in the folders above for a project and its .npmrc.
    const { ok, stdout, stderr } = await (0,_system_program_js__WEBPACK_IMPORTED_MODULE_5__/* .runProgram */ .m)(program, [...args, '--prefix', cwd, '--no-update-notifier'], {
        cwd,
        env,
        signal: AbortSignal.any([machine.signal, limit]),
    }).catch((error) => {
        throw limit.aborted
            ? new _system_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`npm did not get Claude Code within ${LIMIT_SECONDS} s. Check its registry and proxy. ${OTHER_WAY}`)
            : error;
    });
    if (ok)
        return stdout.toString().trim();
    const cause = stderr.includes('EINTEGRITY') ? 'the download does not match its checksum' : 'npm failed';
    throw new _system_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`Claude Code could not be installed: ${cause}. Check claude-version, and npm's registry and proxy. ${OTHER_WAY}\n${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(stderr, 1500)}`);
}


/***/ })

};
