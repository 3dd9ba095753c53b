exports.id = 190;
exports.ids = [190];
exports.modules = {

/***/ 1189:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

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

/***/ 6190:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locateClaude: function() { return /* binding */ locateClaude; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9364);
/* harmony import */ var _system_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8937);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6668);
/* harmony import */ var _system_search_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2929);
/* harmony import */ var _pin_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2803);







const INSTALL_ADVICE = 'To install it, run "npm install -g @anthropic-ai/claude-code", or set claude-bin or claude-version.';
/** claude-bin, else claude-version, else PATH, else in `ci` the pinned version. */
async function locateClaude(options, machine) {
    const { env, cwd, untrusted } = machine;
    const { 'claude-bin': bin, 'claude-version': wanted } = options;
    if (bin !== undefined) {
        const isPath = /[/\\]/.test(bin);
        const path = (isPath ? undefined : (0,_system_search_path_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)(bin, env, untrusted)) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, bin);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? present(path, path, machine) : absent(path, `claude-bin: ${bin} was not found.`);
    }
    const path = (0,_system_search_path_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)('claude', env, untrusted);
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
    const version = wanted === 'latest' ? await (await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(153)]).then(__webpack_require__.bind(__webpack_require__, 4153))).latestVersion(machine) : wanted;
    return onPath && (await onPath.version()) === version ? onPath : managed(version, machine);
}
function present(command, path, machine) {
    const version = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(30)]).then(__webpack_require__.bind(__webpack_require__, 8030))).askVersion(path, machine));
    return { command, version, executable: () => Promise.resolve(path) };
}
function absent(command, problem) {
    const executable = () => Promise.reject(new _system_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${problem} ${INSTALL_ADVICE}`));
    return { command, version: () => Promise.resolve(undefined), executable };
}
function managed(version, machine) {
    const { RUNNER_TOOL_CACHE: toolCache } = machine.env;
    // A container job shares the tool cache with its host, whose C library may differ.
    const musl = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/etc/alpine-release') ? '-musl' : '';
    const platform = `${process.platform}-${process.arch}${musl}`;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(toolCache ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(toolCache, 'clr-action') : (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .userCacheFolder */ .sx)(machine.env), 'claude-code', version);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, platform, process.platform === 'win32' ? 'claude.exe' : 'claude');
    const executable = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .O)(async () => {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            await (await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(153)]).then(__webpack_require__.bind(__webpack_require__, 4153))).install({ version, platform, path }, machine);
        return path;
    });
    return { command: path, version: () => Promise.resolve(version), executable };
}


/***/ }),

/***/ 2929:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ findProgram; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9364);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9145);




/** Finds a program on PATH, passing over any that the `untrusted` checkout could have supplied. */
function findProgram(name, env, untrusted) {
    const trusted = (path) => untrusted === undefined || ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .u)(untrusted, path) === undefined);
    const path = (env[(0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .searchPathName */ .pA)(env)] ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter).filter(trusted).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
    // On Windows the search also covers the current folder, so the results are filtered too.
    return path ? which__WEBPACK_IMPORTED_MODULE_1___default().sync(name, { path, all: true, nothrow: true })?.find(trusted) : undefined;
}


/***/ }),

/***/ 5289:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {

"use strict";
var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(3024),x=__webpack_require__(1455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(3024),I=__webpack_require__(1455),D=__webpack_require__(6760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ }),

/***/ 2803:
/***/ (function(module) {

"use strict";
module.exports = /*#__PURE__*/JSON.parse('{"r":"2.1.358","m":{"darwin-arm64":"sha512-ygAGn2BPSlrr3kACiuPG5P3keIb4MEJaUFVWIdquH2Y+3cTrIwWKCowp1HqBfQi3UUS+q0YCMK0v3LqucM0Q2A==","darwin-x64":"sha512-4+KFh39Rxp5rUTftGUZS4abMb0rtfyhvRVd/6NWoktIBsE+lmfMMVMmGipq1NKS+oUIRRyvpqfkBM54PYA9quw==","linux-arm64":"sha512-Ygp6cwBQruDgABJMGuNqU9vzBke06TY2XnS6TWr+7LgQfiKSBwqrrTFmKCICdVQRZIw1+Z8OToxAMqvUq+caEg==","linux-arm64-musl":"sha512-5Pep2fW9+VIUCm02ZZGPMealGtbLFRvCQQFboxEml0q3SxGb4UXFzBtRb5LKW27aqBVRjmW40K/06P6ADmOGdA==","linux-x64":"sha512-hJzq7K+oWwLZAe6VlpCAvk2WE3ZQKybzSveBE3a+9VD5ICQHkoc+J5wu1aiabJuTafMImHES9i9CQYI6LfF1KA==","linux-x64-musl":"sha512-4tCEWyxuCRkLzTjMtkGpLcbHZPBKBbZ0Wv/EgXGQEln1CGYOmo1Vv6lJ50dzXUAMryX0qF7YQp/BMDDna7eqxA==","win32-arm64":"sha512-+49l2YkBogKLJ8BRJD4VqlEIyvonG7vhBbvnN4OM09Pjd8XiIo3/aPL+nqFIJG4TW9Y18brgp6+AH8H4NNX0IQ==","win32-x64":"sha512-b9yS5gEnQTGbNsu3FIhbqlgQ9g7Yplc9VCZWuOHR2Y4Wc996iZ/u8+3BE8W2IkPGn0+iqnaX/7gQ+NZbL3OHGA=="}}');

/***/ })

};
;