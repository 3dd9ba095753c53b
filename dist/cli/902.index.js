"use strict";
exports.id = 902;
exports.ids = [902];
exports.modules = {

/***/ 6902:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locateClaude: function() { return /* binding */ locateClaude; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5096);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6933);
/* harmony import */ var _base_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7480);
/* harmony import */ var _base_search_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6949);
/* harmony import */ var _pin_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6335);







const INSTALL_ADVICE = 'To install it, run "npm install -g @anthropic-ai/claude-code", or set claude-bin or claude-version.';
/** claude-bin, else claude-version, else PATH, else in `ci` the pinned version. */
async function locateClaude(options, machine) {
    const { env, cwd, untrusted } = machine;
    const { 'claude-bin': bin, 'claude-version': wanted } = options;
    if (bin !== undefined) {
        const isPath = /[/\\]/.test(bin);
        const path = (isPath ? undefined : (0,_base_search_path_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)(bin, env, untrusted)) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, bin);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? present(path, path, machine) : absent(path, `claude-bin: ${bin} was not found.`);
    }
    const path = (0,_base_search_path_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)('claude', env, untrusted);
    const onPath = path === undefined ? undefined : present('claude', path, machine);
    if (wanted === undefined) {
        if (onPath)
            return onPath;
        return options.profile === 'ci'
            ? managed(_pin_json__WEBPACK_IMPORTED_MODULE_5__/* .version */ .r, machine)
            : absent('claude', 'Claude Code ("claude") was not found on PATH.');
    }
    if (options['dry-run'])
        return managed(wanted, machine);
    const version = wanted === 'latest' ? await (await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(699)]).then(__webpack_require__.bind(__webpack_require__, 3699))).latestVersion(machine) : wanted;
    return onPath && (await onPath.version()) === version ? onPath : managed(version, machine);
}
function present(command, path, machine) {
    const version = (0,_base_once_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(14)]).then(__webpack_require__.bind(__webpack_require__, 14))).askVersion(path, machine));
    return { command, version, executable: () => Promise.resolve(path) };
}
function absent(command, problem) {
    const executable = () => Promise.reject(new _base_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${problem} ${INSTALL_ADVICE}`));
    return { command, version: () => Promise.resolve(undefined), executable };
}
function managed(version, machine) {
    const { RUNNER_TOOL_CACHE: toolCache } = machine.env;
    // A container job shares the tool cache with its host, whose C library may differ.
    const musl = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/etc/alpine-release') ? '-musl' : '';
    const platform = `${process.platform}-${process.arch}${musl}`;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(toolCache ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(toolCache, 'clr-action') : (0,_base_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .userCacheFolder */ .sx)(machine.env), 'claude-code', version);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, platform, process.platform === 'win32' ? 'claude.exe' : 'claude');
    const executable = (0,_base_once_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .O)(async () => {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            await (await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(699)]).then(__webpack_require__.bind(__webpack_require__, 3699))).install({ version, platform, path }, machine);
        return path;
    });
    return { command: path, version: () => Promise.resolve(version), executable };
}


/***/ }),

/***/ 6335:
/***/ (function(module) {

module.exports = /*#__PURE__*/JSON.parse('{"r":"2.1.358","m":{"darwin-arm64":"sha512-ygAGn2BPSlrr3kACiuPG5P3keIb4MEJaUFVWIdquH2Y+3cTrIwWKCowp1HqBfQi3UUS+q0YCMK0v3LqucM0Q2A==","darwin-x64":"sha512-4+KFh39Rxp5rUTftGUZS4abMb0rtfyhvRVd/6NWoktIBsE+lmfMMVMmGipq1NKS+oUIRRyvpqfkBM54PYA9quw==","linux-arm64":"sha512-Ygp6cwBQruDgABJMGuNqU9vzBke06TY2XnS6TWr+7LgQfiKSBwqrrTFmKCICdVQRZIw1+Z8OToxAMqvUq+caEg==","linux-arm64-musl":"sha512-5Pep2fW9+VIUCm02ZZGPMealGtbLFRvCQQFboxEml0q3SxGb4UXFzBtRb5LKW27aqBVRjmW40K/06P6ADmOGdA==","linux-x64":"sha512-hJzq7K+oWwLZAe6VlpCAvk2WE3ZQKybzSveBE3a+9VD5ICQHkoc+J5wu1aiabJuTafMImHES9i9CQYI6LfF1KA==","linux-x64-musl":"sha512-4tCEWyxuCRkLzTjMtkGpLcbHZPBKBbZ0Wv/EgXGQEln1CGYOmo1Vv6lJ50dzXUAMryX0qF7YQp/BMDDna7eqxA==","win32-arm64":"sha512-+49l2YkBogKLJ8BRJD4VqlEIyvonG7vhBbvnN4OM09Pjd8XiIo3/aPL+nqFIJG4TW9Y18brgp6+AH8H4NNX0IQ==","win32-x64":"sha512-b9yS5gEnQTGbNsu3FIhbqlgQ9g7Yplc9VCZWuOHR2Y4Wc996iZ/u8+3BE8W2IkPGn0+iqnaX/7gQ+NZbL3OHGA=="}}');

/***/ })

};
;