"use strict";
exports.id = 679;
exports.ids = [679];
exports.modules = {

/***/ 8679:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Runner: function() { return /* binding */ Runner; }
});

// NAMESPACE OBJECT: ./node_modules/@actions/core/lib/platform.js
var platform_namespaceObject = {};
__webpack_require__.r(platform_namespaceObject);
__webpack_require__.d(platform_namespaceObject, {
  arch: function() { return arch; },
  getDetails: function() { return getDetails; },
  isLinux: function() { return isLinux; },
  isMacOS: function() { return isMacOS; },
  isWindows: function() { return isWindows; },
  platform: function() { return platform; }
});

// NAMESPACE OBJECT: ./node_modules/@actions/core/lib/core.js
var core_namespaceObject = {};
__webpack_require__.r(core_namespaceObject);
__webpack_require__.d(core_namespaceObject, {
  ExitCode: function() { return ExitCode; },
  addPath: function() { return addPath; },
  debug: function() { return debug; },
  endGroup: function() { return endGroup; },
  error: function() { return error; },
  exportVariable: function() { return exportVariable; },
  getBooleanInput: function() { return getBooleanInput; },
  getIDToken: function() { return getIDToken; },
  getInput: function() { return getInput; },
  getMultilineInput: function() { return getMultilineInput; },
  getState: function() { return getState; },
  group: function() { return group; },
  info: function() { return info; },
  isDebug: function() { return isDebug; },
  markdownSummary: function() { return markdownSummary; },
  notice: function() { return notice; },
  platform: function() { return platform_namespaceObject; },
  saveState: function() { return saveState; },
  setCommandEcho: function() { return setCommandEcho; },
  setFailed: function() { return setFailed; },
  setOutput: function() { return setOutput; },
  setSecret: function() { return setSecret; },
  startGroup: function() { return startGroup; },
  summary: function() { return summary; },
  toPlatformPath: function() { return toPlatformPath; },
  toPosixPath: function() { return toPosixPath; },
  toWin32Path: function() { return toWin32Path; },
  warning: function() { return warning; }
});

// EXTERNAL MODULE: external "os"
var external_os_ = __webpack_require__(857);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_.EOL);
}
function issue(name, message = '') {
    issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map
// EXTERNAL MODULE: external "crypto"
var external_crypto_ = __webpack_require__(6982);
// EXTERNAL MODULE: external "fs"
var external_fs_ = __webpack_require__(9896);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${toCommandValue(message)}${external_os_.EOL}`, {
        encoding: 'utf8'
    });
}
function prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_.randomUUID()}`;
    const convertedValue = toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_.EOL}${convertedValue}${external_os_.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map
// EXTERNAL MODULE: external "path"
var external_path_ = __webpack_require__(6928);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(4942);
;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/auth.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class BasicCredentialHandler {
    constructor(username, password) {
        this.username = username;
        this.password = password;
    }
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Basic ${Buffer.from(`${this.username}:${this.password}`).toString('base64')}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return __awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
class BearerCredentialHandler {
    constructor(token) {
        this.token = token;
    }
    // currently implements pre-authorization
    // TODO: support preAuth = false where it hooks on 401
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Bearer ${this.token}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return __awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
class PersonalAccessTokenCredentialHandler {
    constructor(token) {
        this.token = token;
    }
    // currently implements pre-authorization
    // TODO: support preAuth = false where it hooks on 401
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Basic ${Buffer.from(`PAT:${this.token}`).toString('base64')}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return __awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
//# sourceMappingURL=auth.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/oidc-utils.js
var oidc_utils_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



class OidcClient {
    static createHttpClient(allowRetry = true, maxRetry = 10) {
        const requestOptions = {
            allowRetries: allowRetry,
            maxRetries: maxRetry
        };
        return new lib/* HttpClient */.Qq('actions/oidc-client', [new BearerCredentialHandler(OidcClient.getRequestToken())], requestOptions);
    }
    static getRequestToken() {
        const token = process.env['ACTIONS_ID_TOKEN_REQUEST_TOKEN'];
        if (!token) {
            throw new Error('Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable');
        }
        return token;
    }
    static getIDTokenUrl() {
        const runtimeUrl = process.env['ACTIONS_ID_TOKEN_REQUEST_URL'];
        if (!runtimeUrl) {
            throw new Error('Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable');
        }
        return runtimeUrl;
    }
    static getCall(id_token_url) {
        return oidc_utils_awaiter(this, void 0, void 0, function* () {
            var _a;
            const httpclient = OidcClient.createHttpClient();
            const res = yield httpclient
                .getJson(id_token_url)
                .catch(error => {
                throw new Error(`Failed to get ID Token. \n 
        Error Code : ${error.statusCode}\n 
        Error Message: ${error.message}`);
            });
            const id_token = (_a = res.result) === null || _a === void 0 ? void 0 : _a.value;
            if (!id_token) {
                throw new Error('Response json body do not have ID Token field');
            }
            return id_token;
        });
    }
    static getIDToken(audience) {
        return oidc_utils_awaiter(this, void 0, void 0, function* () {
            try {
                // New ID Token is requested from action service
                let id_token_url = OidcClient.getIDTokenUrl();
                if (audience) {
                    const encodedAudience = encodeURIComponent(audience);
                    id_token_url = `${id_token_url}&audience=${encodedAudience}`;
                }
                debug(`ID token url is ${id_token_url}`);
                const id_token = yield OidcClient.getCall(id_token_url);
                setSecret(id_token);
                return id_token;
            }
            catch (error) {
                throw new Error(`Error message: ${error.message}`);
            }
        });
    }
}
//# sourceMappingURL=oidc-utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/summary.js
var summary_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { access, appendFile, writeFile } = external_fs_.promises;
const SUMMARY_ENV_VAR = 'GITHUB_STEP_SUMMARY';
const SUMMARY_DOCS_URL = 'https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary';
class Summary {
    constructor() {
        this._buffer = '';
    }
    /**
     * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
     * Also checks r/w permissions.
     *
     * @returns step summary file path
     */
    filePath() {
        return summary_awaiter(this, void 0, void 0, function* () {
            if (this._filePath) {
                return this._filePath;
            }
            const pathFromEnv = process.env[SUMMARY_ENV_VAR];
            if (!pathFromEnv) {
                throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
            }
            try {
                yield access(pathFromEnv, external_fs_.constants.R_OK | external_fs_.constants.W_OK);
            }
            catch (_a) {
                throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
            }
            this._filePath = pathFromEnv;
            return this._filePath;
        });
    }
    /**
     * Wraps content in an HTML tag, adding any HTML attributes
     *
     * @param {string} tag HTML tag to wrap
     * @param {string | null} content content within the tag
     * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
     *
     * @returns {string} content wrapped in HTML element
     */
    wrap(tag, content, attrs = {}) {
        const htmlAttrs = Object.entries(attrs)
            .map(([key, value]) => ` ${key}="${value}"`)
            .join('');
        if (!content) {
            return `<${tag}${htmlAttrs}>`;
        }
        return `<${tag}${htmlAttrs}>${content}</${tag}>`;
    }
    /**
     * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
     *
     * @param {SummaryWriteOptions} [options] (optional) options for write operation
     *
     * @returns {Promise<Summary>} summary instance
     */
    write(options) {
        return summary_awaiter(this, void 0, void 0, function* () {
            const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
            const filePath = yield this.filePath();
            const writeFunc = overwrite ? writeFile : appendFile;
            yield writeFunc(filePath, this._buffer, { encoding: 'utf8' });
            return this.emptyBuffer();
        });
    }
    /**
     * Clears the summary buffer and wipes the summary file
     *
     * @returns {Summary} summary instance
     */
    clear() {
        return summary_awaiter(this, void 0, void 0, function* () {
            return this.emptyBuffer().write({ overwrite: true });
        });
    }
    /**
     * Returns the current summary buffer as a string
     *
     * @returns {string} string of summary buffer
     */
    stringify() {
        return this._buffer;
    }
    /**
     * If the summary buffer is empty
     *
     * @returns {boolen} true if the buffer is empty
     */
    isEmptyBuffer() {
        return this._buffer.length === 0;
    }
    /**
     * Resets the summary buffer without writing to summary file
     *
     * @returns {Summary} summary instance
     */
    emptyBuffer() {
        this._buffer = '';
        return this;
    }
    /**
     * Adds raw text to the summary buffer
     *
     * @param {string} text content to add
     * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
     *
     * @returns {Summary} summary instance
     */
    addRaw(text, addEOL = false) {
        this._buffer += text;
        return addEOL ? this.addEOL() : this;
    }
    /**
     * Adds the operating system-specific end-of-line marker to the buffer
     *
     * @returns {Summary} summary instance
     */
    addEOL() {
        return this.addRaw(external_os_.EOL);
    }
    /**
     * Adds an HTML codeblock to the summary buffer
     *
     * @param {string} code content to render within fenced code block
     * @param {string} lang (optional) language to syntax highlight code
     *
     * @returns {Summary} summary instance
     */
    addCodeBlock(code, lang) {
        const attrs = Object.assign({}, (lang && { lang }));
        const element = this.wrap('pre', this.wrap('code', code), attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML list to the summary buffer
     *
     * @param {string[]} items list of items to render
     * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
     *
     * @returns {Summary} summary instance
     */
    addList(items, ordered = false) {
        const tag = ordered ? 'ol' : 'ul';
        const listItems = items.map(item => this.wrap('li', item)).join('');
        const element = this.wrap(tag, listItems);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML table to the summary buffer
     *
     * @param {SummaryTableCell[]} rows table rows
     *
     * @returns {Summary} summary instance
     */
    addTable(rows) {
        const tableBody = rows
            .map(row => {
            const cells = row
                .map(cell => {
                if (typeof cell === 'string') {
                    return this.wrap('td', cell);
                }
                const { header, data, colspan, rowspan } = cell;
                const tag = header ? 'th' : 'td';
                const attrs = Object.assign(Object.assign({}, (colspan && { colspan })), (rowspan && { rowspan }));
                return this.wrap(tag, data, attrs);
            })
                .join('');
            return this.wrap('tr', cells);
        })
            .join('');
        const element = this.wrap('table', tableBody);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds a collapsable HTML details element to the summary buffer
     *
     * @param {string} label text for the closed state
     * @param {string} content collapsable content
     *
     * @returns {Summary} summary instance
     */
    addDetails(label, content) {
        const element = this.wrap('details', this.wrap('summary', label) + content);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML image tag to the summary buffer
     *
     * @param {string} src path to the image you to embed
     * @param {string} alt text description of the image
     * @param {SummaryImageOptions} options (optional) addition image attributes
     *
     * @returns {Summary} summary instance
     */
    addImage(src, alt, options) {
        const { width, height } = options || {};
        const attrs = Object.assign(Object.assign({}, (width && { width })), (height && { height }));
        const element = this.wrap('img', null, Object.assign({ src, alt }, attrs));
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML section heading element
     *
     * @param {string} text heading text
     * @param {number | string} [level=1] (optional) the heading level, default: 1
     *
     * @returns {Summary} summary instance
     */
    addHeading(text, level) {
        const tag = `h${level}`;
        const allowedTag = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].includes(tag)
            ? tag
            : 'h1';
        const element = this.wrap(allowedTag, text);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML thematic break (<hr>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addSeparator() {
        const element = this.wrap('hr', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML line break (<br>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addBreak() {
        const element = this.wrap('br', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML blockquote to the summary buffer
     *
     * @param {string} text quote text
     * @param {string} cite (optional) citation url
     *
     * @returns {Summary} summary instance
     */
    addQuote(text, cite) {
        const attrs = Object.assign({}, (cite && { cite }));
        const element = this.wrap('blockquote', text, attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML anchor tag to the summary buffer
     *
     * @param {string} text link text/content
     * @param {string} href hyperlink
     *
     * @returns {Summary} summary instance
     */
    addLink(text, href) {
        const element = this.wrap('a', text, { href });
        return this.addRaw(element).addEOL();
    }
}
const _summary = new Summary();
/**
 * @deprecated use `core.summary`
 */
const markdownSummary = _summary;
const summary = _summary;
//# sourceMappingURL=summary.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/path-utils.js

/**
 * toPosixPath converts the given path to the posix form. On Windows, \\ will be
 * replaced with /.
 *
 * @param pth. Path to transform.
 * @return string Posix path.
 */
function toPosixPath(pth) {
    return pth.replace(/[\\]/g, '/');
}
/**
 * toWin32Path converts the given path to the win32 form. On Linux, / will be
 * replaced with \\.
 *
 * @param pth. Path to transform.
 * @return string Win32 path.
 */
function toWin32Path(pth) {
    return pth.replace(/[/]/g, '\\');
}
/**
 * toPlatformPath converts the given path to a platform-specific path. It does
 * this by replacing instances of / and \ with the platform-specific path
 * separator.
 *
 * @param pth The path to platformize.
 * @return string The platform-specific path.
 */
function toPlatformPath(pth) {
    return pth.replace(/[/\\]/g, external_path_.sep);
}
//# sourceMappingURL=path-utils.js.map
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(1260);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/platform.js
var platform_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const getWindowsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout: version } = yield exec/* getExecOutput */.H('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"', undefined, {
        silent: true
    });
    const { stdout: name } = yield exec/* getExecOutput */.H('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"', undefined, {
        silent: true
    });
    return {
        name: name.trim(),
        version: version.trim()
    };
});
const getMacOsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    var _a, _b, _c, _d;
    const { stdout } = yield exec/* getExecOutput */.H('sw_vers', undefined, {
        silent: true
    });
    const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : '';
    const name = (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : '';
    return {
        name,
        version
    };
});
const getLinuxInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout } = yield exec/* getExecOutput */.H('lsb_release', ['-i', '-r', '-s'], {
        silent: true
    });
    const [name, version] = stdout.trim().split('\n');
    return {
        name,
        version
    };
});
const platform = external_os_.platform();
const arch = external_os_.arch();
const isWindows = platform === 'win32';
const isMacOS = platform === 'darwin';
const isLinux = platform === 'linux';
function getDetails() {
    return platform_awaiter(this, void 0, void 0, function* () {
        return Object.assign(Object.assign({}, (yield (isWindows
            ? getWindowsInfo()
            : isMacOS
                ? getMacOsInfo()
                : getLinuxInfo()))), { platform,
            arch,
            isWindows,
            isMacOS,
            isLinux });
    });
}
//# sourceMappingURL=platform.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/core.js
var core_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};






/**
 * The code to exit an action
 */
var ExitCode;
(function (ExitCode) {
    /**
     * A code indicating that the action was successful
     */
    ExitCode[ExitCode["Success"] = 0] = "Success";
    /**
     * A code indicating that the action was a failure
     */
    ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
//-----------------------------------------------------------------------
// Variables
//-----------------------------------------------------------------------
/**
 * Sets env variable for this action and future actions in the job
 * @param name the name of the variable to set
 * @param val the value of the variable. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function exportVariable(name, val) {
    const convertedVal = toCommandValue(val);
    process.env[name] = convertedVal;
    const filePath = process.env['GITHUB_ENV'] || '';
    if (filePath) {
        return issueFileCommand('ENV', prepareKeyValueMessage(name, val));
    }
    issueCommand('set-env', { name }, convertedVal);
}
/**
 * Registers a secret which will get masked from logs
 *
 * @param secret - Value of the secret to be masked
 * @remarks
 * This function instructs the Actions runner to mask the specified value in any
 * logs produced during the workflow run. Once registered, the secret value will
 * be replaced with asterisks (***) whenever it appears in console output, logs,
 * or error messages.
 *
 * This is useful for protecting sensitive information such as:
 * - API keys
 * - Access tokens
 * - Authentication credentials
 * - URL parameters containing signatures (SAS tokens)
 *
 * Note that masking only affects future logs; any previous appearances of the
 * secret in logs before calling this function will remain unmasked.
 *
 * @example
 * ```typescript
 * // Register an API token as a secret
 * const apiToken = "abc123xyz456";
 * setSecret(apiToken);
 *
 * // Now any logs containing this value will show *** instead
 * console.log(`Using token: ${apiToken}`); // Outputs: "Using token: ***"
 * ```
 */
function setSecret(secret) {
    issueCommand('add-mask', {}, secret);
}
/**
 * Prepends inputPath to the PATH (for this action and future actions)
 * @param inputPath
 */
function addPath(inputPath) {
    const filePath = process.env['GITHUB_PATH'] || '';
    if (filePath) {
        issueFileCommand('PATH', inputPath);
    }
    else {
        issueCommand('add-path', {}, inputPath);
    }
    process.env['PATH'] = `${inputPath}${external_path_.delimiter}${process.env['PATH']}`;
}
/**
 * Gets the value of an input.
 * Unless trimWhitespace is set to false in InputOptions, the value is also trimmed.
 * Returns an empty string if the value is not defined.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string
 */
function getInput(name, options) {
    const val = process.env[`INPUT_${name.replace(/ /g, '_').toUpperCase()}`] || '';
    if (options && options.required && !val) {
        throw new Error(`Input required and not supplied: ${name}`);
    }
    if (options && options.trimWhitespace === false) {
        return val;
    }
    return val.trim();
}
/**
 * Gets the values of an multiline input.  Each value is also trimmed.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string[]
 *
 */
function getMultilineInput(name, options) {
    const inputs = getInput(name, options)
        .split('\n')
        .filter(x => x !== '');
    if (options && options.trimWhitespace === false) {
        return inputs;
    }
    return inputs.map(input => input.trim());
}
/**
 * Gets the input value of the boolean type in the YAML 1.2 "core schema" specification.
 * Support boolean input list: `true | True | TRUE | false | False | FALSE` .
 * The return value is also in boolean type.
 * ref: https://yaml.org/spec/1.2/spec.html#id2804923
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   boolean
 */
function getBooleanInput(name, options) {
    const trueValue = ['true', 'True', 'TRUE'];
    const falseValue = ['false', 'False', 'FALSE'];
    const val = getInput(name, options);
    if (trueValue.includes(val))
        return true;
    if (falseValue.includes(val))
        return false;
    throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\n` +
        `Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
/**
 * Sets the value of an output.
 *
 * @param     name     name of the output to set
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function setOutput(name, value) {
    const filePath = process.env['GITHUB_OUTPUT'] || '';
    if (filePath) {
        return issueFileCommand('OUTPUT', prepareKeyValueMessage(name, value));
    }
    process.stdout.write(external_os_.EOL);
    issueCommand('set-output', { name }, toCommandValue(value));
}
/**
 * Enables or disables the echoing of commands into stdout for the rest of the step.
 * Echoing is disabled by default if ACTIONS_STEP_DEBUG is not set.
 *
 */
function setCommandEcho(enabled) {
    issue('echo', enabled ? 'on' : 'off');
}
//-----------------------------------------------------------------------
// Results
//-----------------------------------------------------------------------
/**
 * Sets the action status to failed.
 * When the action exits it will be with an exit code of 1
 * @param message add error issue message
 */
function setFailed(message) {
    process.exitCode = ExitCode.Failure;
    error(message);
}
//-----------------------------------------------------------------------
// Logging Commands
//-----------------------------------------------------------------------
/**
 * Gets whether Actions Step Debug is on or not
 */
function isDebug() {
    return process.env['RUNNER_DEBUG'] === '1';
}
/**
 * Writes debug message to user log
 * @param message debug message
 */
function debug(message) {
    issueCommand('debug', {}, message);
}
/**
 * Adds an error issue
 * @param message error issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function error(message, properties = {}) {
    issueCommand('error', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a warning issue
 * @param message warning issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function warning(message, properties = {}) {
    issueCommand('warning', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a notice issue
 * @param message notice issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function notice(message, properties = {}) {
    issueCommand('notice', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Writes info to log with console.log.
 * @param message info message
 */
function info(message) {
    process.stdout.write(message + external_os_.EOL);
}
/**
 * Begin an output group.
 *
 * Output until the next `groupEnd` will be foldable in this group
 *
 * @param name The name of the output group
 */
function startGroup(name) {
    issue('group', name);
}
/**
 * End an output group.
 */
function endGroup() {
    issue('endgroup');
}
/**
 * Wrap an asynchronous function call in a group.
 *
 * Returns the same type as the function itself.
 *
 * @param name The name of the group
 * @param fn The function to wrap in the group
 */
function group(name, fn) {
    return core_awaiter(this, void 0, void 0, function* () {
        startGroup(name);
        let result;
        try {
            result = yield fn();
        }
        finally {
            endGroup();
        }
        return result;
    });
}
//-----------------------------------------------------------------------
// Wrapper action state
//-----------------------------------------------------------------------
/**
 * Saves state for current action, the state can only be retrieved by this action's post job execution.
 *
 * @param     name     name of the state to store
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function saveState(name, value) {
    const filePath = process.env['GITHUB_STATE'] || '';
    if (filePath) {
        return issueFileCommand('STATE', prepareKeyValueMessage(name, value));
    }
    issueCommand('save-state', { name }, toCommandValue(value));
}
/**
 * Gets the value of an state set by this action's main execution.
 *
 * @param     name     name of the state to get
 * @returns   string
 */
function getState(name) {
    return process.env[`STATE_${name}`] || '';
}
function getIDToken(aud) {
    return core_awaiter(this, void 0, void 0, function* () {
        return yield OidcClient.getIDToken(aud);
    });
}
/**
 * Summary exports
 */

/**
 * @deprecated use core.summary
 */

/**
 * Path exports
 */

/**
 * Platform utilities exports
 */

//# sourceMappingURL=core.js.map
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/report/run.ts
var run = __webpack_require__(4227);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(2691);
;// CONCATENATED MODULE: ./src/report/annotations.ts



/** The runner keeps ten annotations of each level for a step, of 4,096 characters each. */
const MOST_PER_LEVEL = 10;
const LONGEST = 4000;
/** One annotation for the run, which leads with the reason, then one for each finding that has a place. */
function renderAnnotations({ overall, checks }) {
    const results = checks ? (0,run/* blockersFirst */.k)(checks) : [overall];
    const troubled = [...new Set([...results, overall])].filter((result) => result.exitCode !== 0 || result.fault || result.defaulted);
    const verdict = {
        level: overall.exitCode === 0 ? 'warning' : 'error',
        title: `clr: ${checks ? (0,words/* describeTotals */.xJ)(checks) : headline(overall)}`,
        message: troubled.map(explain).join('\n'),
    };
    const findings = results.flatMap(({ findings: items, exitCode, name }) => items.flatMap(({ path, line, message }) => path
        ? [
            {
                level: exitCode === 0 ? 'notice' : 'error',
                title: `clr: ${name ?? 'finding'}`,
                message,
                file: (0,base_text/* oneLine */.TN)((0,base_text/* clip */.$Q)(path, 1000)),
                startLine: line,
            },
        ]
        : []));
    const used = { error: 0, warning: 0, notice: 0 };
    return [...(troubled.length > 0 ? [verdict] : []), ...findings]
        .filter(({ level }) => used[level]++ < MOST_PER_LEVEL)
        .map((annotation) => ({ ...annotation, message: (0,base_text/* printable */.g$)((0,base_text/* clip */.$Q)(annotation.message, LONGEST)) }));
}
function headline({ outcome, answer = '', fault }) {
    if (!fault)
        return `the answer is ${answer}`;
    return outcome === 'invalid' ? 'no valid answer' : `${fault.errorClass} error`;
}
function explain({ reason, name, fault, exitCode }) {
    return [reason, name !== undefined && `(${name})`, fault && exitCode === 0 && words/* LET_THROUGH */.kZ].filter(Boolean).join(' ');
}

// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(3659);
;// CONCATENATED MODULE: ./src/report/defuse.ts

/** Keeps a runner from obeying text: it takes `::` at the start of a line, and `##[` anywhere, for a command. */
function defuse(text) {
    return text.replace(/[^\r\n]+/g, (line) => {
        // In JSON it can only be inside a string, where an escape keeps the value the same.
        const json = line.includes('##[') && /^\s*["[{]/.test(line) && (line.startsWith(' ') || (0,base_json/* parseJson */.qF)(line) !== undefined);
        return line.replace(/^([\s\x85]*:):/, '$1 :').replaceAll('##[', json ? '##\\u005b' : '## [');
    });
}

;// CONCATENATED MODULE: ./src/report/diagnosis.ts


/** What a failed child printed, where stdout does not already have it, and its stderr. */
function childOutput({ overall, options, checks }) {
    const { child, envelope } = overall;
    if (!child || checks || (!child.failed && (options?.verbosity ?? 3) < 2))
        return '';
    const unshown = child.failed && !envelope && !options?.['output-format'].endsWith('json');
    const texts = [unshown ? child.stdout : '', child.stderr].map((text) => (0,base_text/* printable */.g$)(text).trimEnd());
    return texts.flatMap((text) => (text ? `${text}\n` : [])).join('');
}
/** What the CLI's stderr gets at the end of a run. `inCi` adds the replay commands of what blocks. */
function renderDiagnosis(run, inCi) {
    const { overall, options, checks } = run;
    const { outcome, fault, reason } = overall;
    const verbosity = options?.verbosity ?? 3;
    const inTable = checks !== undefined && overall.name !== undefined;
    const lines = [];
    if (fault && !inTable)
        lines.push(`${outcome === 'invalid' ? 'invalid answer' : `error (${fault.errorClass})`}: ${reason}`);
    if (fault && overall.exitCode === 0)
        lines.push(`warning: ${LET_THROUGH}`);
    if (fault && !checks && overall.usage.attempts > 0 && verbosity >= 3)
        lines.push(describeUsage(overall.usage));
    if (outcome === 'fail' && !inTable && verbosity >= 1)
        lines.push(`fail: ${reason}`);
    if (outcome === 'skipped' && reason && !checks && !run.listed && run.preview === undefined && verbosity >= 2)
        lines.push(`skipped: ${reason}`);
    if (overall.defaulted && outcome === 'pass' && verbosity >= 2)
        lines.push(`warning: ${reason}`);
    if (!inTable && verbosity >= 1)
        lines.push(...(overall.notes ?? []));
    for (const { exitCode, replay, name } of inCi && verbosity >= 3 ? (checks ?? [overall]) : []) {
        if (exitCode !== 0 && replay)
            lines.push(`to repeat ${name ?? 'this run'}: ${replay.command}`);
    }
    return childOutput(run) + lines.map((line) => `clr: ${printable(line)}\n`).join('');
}

// EXTERNAL MODULE: ./src/report/markdown.ts + 1 modules
var markdown = __webpack_require__(3703);
// EXTERNAL MODULE: ./src/report/fields.ts
var report_fields = __webpack_require__(9581);
;// CONCATENATED MODULE: ./src/report/outputs.ts


/** A later step cannot start if one of its variables is over 128 KiB, and outputs are usually read through one. */
const OUTPUT_LIMIT = 100_000;
const OUTPUTS = {
    outcome: 'pass, skipped, fail, invalid or error. With checks, the worst of them.',
    answer: 'The answer, spelled as in expect. Empty if there was no valid one.',
    reason: 'The model’s reason, or what went wrong.',
    findings: 'A JSON array of {path, line, message}.',
    result: 'The reply, cut to 100,000 bytes.',
    'result-file': 'The path of a file that holds the whole reply.',
    'structured-output': 'The structured reply, as JSON.',
    results: 'With checks: a JSON object of {outcome, answer, reason} by check name.',
    checks: 'With checks: a JSON array of the names of those that the change triggers.',
    'exit-code': 'The step’s exit code.',
    'error-class': 'transient, account, auth, service, process, validation, runner or unknown. Empty if there was no error.',
    attempts: 'How many times Claude Code was started.',
    cached: 'true if a stored verdict was reused and nothing was asked.',
    model: 'The model that answered.',
    'num-turns': 'Turns, over all attempts.',
    'duration-ms': 'How long the run took.',
    command: 'The command that repeats the run in a clone.',
    'session-id': 'Claude Code’s session id.',
    'is-error': 'true if the run or Claude Code reported an error.',
    subtype: 'The subtype of Claude Code’s result.',
    'input-tokens': 'Input tokens, over all attempts, without those written to or read from the prompt cache.',
    'output-tokens': 'Output tokens, over all attempts.',
    'total-cost-usd': 'The cost that Claude Code reported, over all attempts.',
};
function renderOutputs(run, resultFile) {
    const { overall, checks } = run;
    const fields = (0,report_fields/* summaryFields */.b)(run);
    const reasonLimit = Math.max(50, Math.floor(OUTPUT_LIMIT / 2 / (checks?.length ?? 1)));
    const results = checks?.map(({ name, outcome, answer = '', reason }) => [
        name,
        { outcome, answer, reason: (0,base_text/* clip */.$Q)(reason, reasonLimit) },
    ]);
    const triggered = run.listed ?? checks?.filter(({ outcome }) => outcome !== 'skipped').map(({ name }) => name);
    let room = OUTPUT_LIMIT;
    const findings = (checks ?? [overall])
        .flatMap((result) => result.findings)
        .map((finding) => ({ ...finding, message: (0,base_text/* clip */.$Q)(finding.message, 4000) }))
        .filter((finding) => (room -= Buffer.byteLength(JSON.stringify(finding)) + 2) > 0);
    return {
        outcome: overall.outcome,
        answer: overall.answer ?? '',
        reason: (0,base_text/* clip */.$Q)(overall.reason, OUTPUT_LIMIT),
        findings: JSON.stringify(findings),
        result: (0,base_text/* clip */.$Q)(overall.text, OUTPUT_LIMIT, '\n… (cut; the result-file output has all of it)'),
        'result-file': resultFile,
        'structured-output': overall.structured === undefined ? '' : JSON.stringify(overall.structured),
        results: JSON.stringify(Object.fromEntries(results ?? [])),
        checks: JSON.stringify(triggered ?? []),
        'exit-code': overall.exitCode,
        'error-class': overall.fault?.errorClass ?? '',
        attempts: fields.attempts,
        cached: fields.cached,
        model: fields.model,
        'num-turns': fields.num_turns,
        'duration-ms': fields.duration_ms,
        command: overall.replay?.command ?? '',
        'session-id': fields.session_id,
        'is-error': fields.is_error,
        subtype: fields.subtype,
        'input-tokens': fields.input_tokens,
        'output-tokens': fields.output_tokens,
        'total-cost-usd': fields.total_cost_usd,
    };
}

// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/entries/process.ts
var entries_process = __webpack_require__(4205);
;// CONCATENATED MODULE: ./src/entries/action/runner.ts












/** All that the Action says to the Actions runner. */
class Runner {
    env;
    constructor(secrets, env) {
        this.env = env;
        void (0,entries_process/* write */.M)(process.stdout, '');
        for (const secret of new Set(secrets))
            setSecret(secret);
    }
    /** Ends the last line, or the runner would take the next command for a part of it. */
    print(text) {
        return (0,entries_process/* write */.M)(process.stdout, defuse(text === '' || text.endsWith('\n') ? text : `${text}\n`));
    }
    async log(level, text) {
        if (level === 'warning')
            warning((0,base_text/* printable */.g$)(text));
        else
            await this.print((0,base_text/* printable */.g$)(text));
    }
    /** Sets the outputs, the annotations and the summary, whatever the outcome. */
    async conclude(run) {
        const resultFile = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'clr-result-')), 'result.txt');
        (0,external_node_fs_.writeFileSync)(resultFile, run.overall.text);
        for (const [name, value] of Object.entries(renderOutputs(run, resultFile)))
            setOutput(name, value);
        const { outcome, reason, notes = [] } = run.overall;
        void this.print(childOutput(run));
        for (const line of run.checks ? [] : [...(outcome === 'skipped' ? [`Skipped: ${reason}`] : []), ...notes])
            void this.log('progress', line);
        for (const { level, message, ...properties } of renderAnnotations(run))
            core_namespaceObject[level](message, properties);
        try {
            await summary.addRaw((0,markdown/* renderMarkdown */.Gc)(run, markdown/* SUMMARY_LIMIT */.Jt)).write();
        }
        catch (error) {
            warning(`The job summary was not written: ${(0,fault/* messageOf */.bD)(error)}`);
        }
    }
    crash(message) {
        setFailed(message);
        setOutput('outcome', 'error');
        setOutput('exit-code', fault/* EXIT */.dc.error);
    }
}


/***/ }),

/***/ 3703:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W$: function() { return /* binding */ COMMENT_LIMIT; },
  Jt: function() { return /* binding */ SUMMARY_LIMIT; },
  Gc: function() { return /* binding */ renderMarkdown; }
});

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
;// CONCATENATED MODULE: ./src/report/escape.ts

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** GitHub finds mentions and issue links in the rendered text, so no escape stops them, but a zero-width space does. */
function escapeAll(text) {
    return text.replace(/[&<>]|[\\`*_~|[\]!$#@]|:(?=\S)|(?<=www)\.|(?<=\bGH)-/gi, (char) => {
        return ENTITIES[char] ?? `\\${char}${'@#-:.'.includes(char) ? '&#8203;' : ''}`;
    });
}
/** Untrusted text as one line of Markdown that shows it and does nothing else. Backticks still mark code. */
function inline(text, limit) {
    const parts = (0,base_text/* oneLine */.TN)((0,base_text/* clip */.$Q)(text, limit, '… (cut)')).split(/`([^`]+)`/);
    const escaped = parts.map((part, index) => (index % 2 === 1 ? code(part) : escapeAll(part))).join('');
    return escaped.replace(/^(\d*)([-+=.)])/, '$1\\$2');
}
/** Untrusted text as code, safe in a table too. GitHub links nothing inside a code element but bare addresses. */
function code(text) {
    const escaped = (0,base_text/* oneLine */.TN)((0,base_text/* clip */.$Q)(text, 1000)).replace(/[&<>\\`*_~|[\]!$#@:]|(?<=www)\./gi, (char) => ENTITIES[char] ?? `\\${char}`);
    return `<code>${escaped}</code>`;
}
/** Untrusted text as a code block, in a fence longer than any it holds. */
function block(text, language = 'text') {
    const content = (0,base_text/* printable */.g$)(text);
    const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${content}\n${fence}`;
}

// EXTERNAL MODULE: ./src/report/run.ts
var report_run = __webpack_require__(4227);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(2691);
;// CONCATENATED MODULE: ./src/report/markdown.ts




/** GitHub drops a job summary over 1 MiB, and refuses a comment over 65,536 characters. */
const SUMMARY_LIMIT = 1_000_000;
const COMMENT_LIMIT = 65_000;
const MOST_ROWS = 50;
const MOST_FILES = 200;
const CUT = '_Cut to fit GitHub’s limit. The step’s outputs and the report file have the rest._';
const HEADINGS = {
    pass: '✅ Passed',
    skipped: '⏭️ Skipped',
    fail: '❌ Blocked',
    invalid: '⚠️ No valid answer',
    error: '⚠️ Not judged',
};
/** The job summary or the comment: whole blocks, most important first, for as long as they fit `limit` bytes. */
function renderMarkdown(run, limit) {
    const blocks = (run.checks ? suite(run, run.checks, limit) : single(run, limit)).filter(Boolean);
    let room = limit - Buffer.byteLength(CUT) - 1;
    const fitting = blocks.filter((text) => {
        const bytes = Buffer.byteLength(text) + 2;
        if (bytes > room)
            return false;
        room -= bytes;
        return true;
    });
    return `${[...fitting, ...(fitting.length < blocks.length ? [CUT] : [])].join('\n\n')}\n`;
}
function single(run, limit) {
    const { overall, preview } = run;
    const isTask = overall.expect?.length === 0;
    const heading = isTask && overall.outcome === 'pass' ? '✅ Done' : isTask && overall.fault ? '⚠️ Failed' : HEADINGS[overall.outcome];
    const text = preview ?? (overall.answer === undefined && overall.outcome !== 'error' ? overall.text : '');
    return [
        `## ${heading}${overall.answer === undefined ? '' : `: ${code(overall.answer)}`}`,
        ...explanation(overall),
        text && block((0,base_text/* clip */.$Q)(text, limit / 2, '\n… (cut to fit GitHub’s limit; the result-file output has all of it)')),
        ...background(overall, `${(run.durationMs / 1000).toFixed(1)} s`),
    ];
}
function suite(run, checks, limit) {
    const { overall } = run;
    const asked = (0,report_run/* blockersFirst */.k)(checks).filter(({ outcome }) => outcome !== 'skipped');
    const skipped = checks.filter(({ outcome }) => outcome === 'skipped');
    const room = Math.max(40, Math.min(300, Math.floor(limit / 8 / (asked.length + 1))));
    const rows = asked.map((check) => [
        HEADINGS[check.outcome].replaceAll(' ', '&nbsp;'),
        `**${inline(check.name ?? '', 100)}**`,
        check.answer === undefined ? '' : code(check.answer),
        inline(check.reason, room),
    ]);
    return [
        `## ${HEADINGS[overall.outcome]} · ${(0,words/* describeTotals */.xJ)(checks)}`,
        overall.name === undefined ? inline(overall.reason, 2000) : '',
        table(['Outcome', 'Check', 'Answer', 'Reason'], rows),
        skipped.length > 0
            ? `Skipped, since no changed file matches their paths: ${skipped.map(({ name = '' }) => code(name)).join(', ')}`
            : '',
        ...asked.flatMap((check) => {
            const body = [...explanation(check), ...background(check)].filter(Boolean);
            const title = `${HEADINGS[check.outcome]}: ${(check.name ?? '').replace(/[<>&]/g, '')}`;
            return check.outcome === 'pass' && !check.notes?.length
                ? folded(title, body)
                : [`### ${HEADINGS[check.outcome]}: ${inline(check.name ?? '', 100)}`, ...body];
        }),
        `<sub>In all: ${inline((0,words/* describeUsage */.P_)((0,words/* usageOf */.Fs)(run)), 200)}, ${(run.durationMs / 1000).toFixed(1)} s</sub>`,
    ];
}
/** What the author needs in order to act. */
function explanation(result) {
    const { question, reason, findings, fault, outcome, passOn = [] } = result;
    const rows = findings
        .slice(0, MOST_ROWS)
        .map((finding) => [finding.path ? code((0,words/* placeOf */.$t)(finding)) : '', inline(finding.message, 600)]);
    const more = findings.length - rows.length;
    const lines = fault ? reason.split('\n').slice(0, 20) : [reason];
    return [
        question ? `**${result.expect?.length ? 'Question' : 'Task'}:** ${inline(question, 1000)}` : '',
        reason &&
            `**${fault ? `Problem (${fault.errorClass})` : 'Reason'}:** ${lines.map((line) => inline(line, 4000)).join('<br>')}`,
        table(['Where', 'Finding'], rows),
        more > 0 ? `…and ${(0,base_text/* count */.U9)(more, 'more finding')}, which the report file lists.` : '',
        outcome === 'fail' ? `**Next:** push a fix. It passes when the answer is ${passOn.map(code).join(' or ')}.` : '',
        fault && result.exitCode === 0 ? `**${words/* LET_THROUGH */.kZ}**` : '',
        ...(result.notes ?? []).map((note) => `> ${inline(note, 1000)}`),
    ];
}
/** What was judged, what it cost, and how to repeat it. */
function background(result, duration) {
    const { scope, replay, fingerprint, usage } = result;
    const facts = [
        result.cached ? 'stored verdict reused, $0' : usage.attempts > 0 && (0,words/* describeUsage */.P_)(usage),
        (0,words/* describeVotes */.xO)(result),
        result.model,
        duration,
        fingerprint && `prompt ${fingerprint}`,
    ];
    const jobOnly = replay?.jobOnly.length
        ? `Only this job had, so bring your own: ${replay.jobOnly.map(code).join(', ')}`
        : '';
    return [
        scope && (scope.range || scope.inputs.length > 0) ? describeScope(scope) : '',
        `<sub>${inline(facts.filter(Boolean).join(' · '), 1000)}</sub>`,
        replay && result.outcome !== 'skipped'
            ? folded('Repeat this run in your clone', [block(replay.command, 'sh'), jobOnly])
            : '',
    ];
}
function describeScope({ range, judged, leftOut, inputs }) {
    const list = (title, names) => {
        const shown = names.slice(0, MOST_FILES).map((name) => (0,base_text/* clip */.$Q)(name, 200));
        const more = names.length > shown.length ? [`… and ${names.length - shown.length} more`] : [];
        return names.length > 0 ? `${title}:\n\n${block([...shown, ...more].join('\n'))}` : '';
    };
    const span = range && `${range.from.slice(0, 7)}..${range.uncommitted ? 'working tree' : range.to.slice(0, 7)}`;
    const parts = [
        range && `${judged.length} of ${(0,base_text/* count */.U9)(judged.length + leftOut.length, 'changed file')} (${span ?? ''})`,
        inputs.length > 0 && (0,base_text/* count */.U9)(inputs.length, 'input'),
    ];
    return folded(`Scope: ${parts.filter(Boolean).join(' and ')}`, [
        list('Included', [...judged, ...inputs]),
        list('Left out, except by name', leftOut),
    ]);
}
function folded(title, body) {
    return [`<details><summary>${title}</summary>`, ...body.filter(Boolean), '</details>'].join('\n\n');
}
function table(columns, rows) {
    return rows.length === 0
        ? ''
        : [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}


/***/ })

};
;