"use strict";
exports.id = 983;
exports.ids = [983];
exports.modules = {

/***/ 3983:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   download: function() { return /* binding */ download; },
/* harmony export */   upload: function() { return /* binding */ upload; }
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6933);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3659);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8003);




// This speaks to the cache service directly. @actions/cache stores archives and unpacks them to whatever paths
// they name, so whoever can write the cache, as a pull request's author can, could replace any file in the job.
const LIMIT_MS = 10_000;
const FORMAT = (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__.digest)('clr-action verdict');
/** The newest entry whose key starts with `prefix`. */
function download(service, prefix, signal) {
    return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .withHttp */ .N)(LIMIT_MS, signal, async (send) => {
        const found = service.version === 2
            ? await twirp(service, send, 'GetCacheEntryDownloadURL', {
                key: prefix,
                restore_keys: [prefix],
                version: FORMAT,
            })
            : await legacy(service, send, 'GET', `cache?keys=${prefix},${prefix}&version=${FORMAT}`);
        const url = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(found, 'signed_download_url') || (0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(found, 'archiveLocation');
        return url ? (0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .g)(await send('GET', url, {})).text : undefined;
    });
}
function upload(service, key, text, signal) {
    const size = Buffer.byteLength(text);
    const entry = { key, version: FORMAT };
    const binary = { 'content-type': 'application/octet-stream' };
    return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .withHttp */ .N)(LIMIT_MS, signal, async (send) => {
        if (service.version === 1) {
            const id = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .numberAt */ .tk)(await legacy(service, send, 'POST', 'caches', { ...entry, cacheSize: size }), 'cacheId') ?? 0;
            await legacy(service, send, 'PATCH', `caches/${id}`, text, {
                ...binary,
                'content-range': `bytes 0-${size - 1}/*`,
            });
            await legacy(service, send, 'POST', `caches/${id}`, { size });
            return;
        }
        const created = await twirp(service, send, 'CreateCacheEntry', entry);
        const url = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(created, 'signed_upload_url');
        if (!url)
            throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC((0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(created, 'message') ?? 'the entry was refused');
        (0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .g)(await send('PUT', url, { ...binary, 'x-ms-blob-type': 'BlockBlob' }, text));
        const finalized = await twirp(service, send, 'FinalizeCacheEntryUpload', { ...entry, size_bytes: String(size) });
        if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__.at)(finalized, 'ok') !== true)
            throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC((0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(finalized, 'message') ?? 'the entry was not kept');
    });
}
async function twirp({ url, token }, send, method, body) {
    const endpoint = new URL(`/twirp/github.actions.results.api.v1.CacheService/${method}`, url).href;
    return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .g)(await send('POST', endpoint, { authorization: `Bearer ${token}` }, body)).json;
}
async function legacy({ url, token }, send, method, path, body, more = {}) {
    const headers = { authorization: `Bearer ${token}`, accept: 'application/json;api-version=6.0-preview.1', ...more };
    return (0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .g)(await send(method, `${url}_apis/artifactcache/${path}`, headers, body)).json;
}


/***/ }),

/***/ 8003:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ withHttp; },
/* harmony export */   g: function() { return /* binding */ succeeded; }
/* harmony export */ });
/* harmony import */ var _actions_http_client__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4942);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6933);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3659);
/* harmony import */ var _base_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6496);
/* harmony import */ var _base_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(852);






const LARGEST_RESPONSE = 32 * 2 ** 20;
/** Does some requests through the runner's proxy, and drops them all at `limitMs` or when `signal` aborts. */
function withHttp(limitMs, signal, work) {
    const client = new _actions_http_client__WEBPACK_IMPORTED_MODULE_0__/* .HttpClient */ .Qq(`clr-action/${_base_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}`, [], { keepAlive: true, socketTimeout: limitMs });
    return (0,_base_time_js__WEBPACK_IMPORTED_MODULE_3__/* .withLimit */ .Ko)(signal, limitMs, new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('no answer in time'), (limit) => {
        const send = async (method, url, headers, body) => {
            limit.throwIfAborted();
            const isJson = typeof body === 'object';
            const allHeaders = isJson ? { 'content-type': 'application/json', ...headers } : headers;
            const { message } = await client.request(method, url, isJson ? JSON.stringify(body) : (body ?? null), allHeaders);
            let text = '';
            for await (const chunk of message.setEncoding('utf8')) {
                text += chunk;
                if (text.length > LARGEST_RESPONSE)
                    throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('the response is too large');
            }
            return { status: message.statusCode ?? 0, headers: message.headers, text, json: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(text) };
        };
        return Promise.race([work(send), (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(limit, 'abort').then(() => Promise.reject((0,_base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .asFault */ .Ps)(limit.reason)))]);
    }).finally(() => client.dispose());
}
function succeeded(response) {
    if (response.status >= 200 && response.status < 300)
        return response;
    throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`status ${response.status} ${(0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(response.json, 'message') ?? ''}`.trim());
}


/***/ })

};
;