"use strict";
exports.id = 598;
exports.ids = [598];
exports.modules = {

/***/ 1598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadChecks: () => (/* binding */ loadChecks)
});

// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/options/suggest.ts
var suggest = __webpack_require__(3104);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/options/resolve.ts + 2 modules
var resolve = __webpack_require__(6671);
// EXTERNAL MODULE: ./src/options/table.ts + 1 modules
var table = __webpack_require__(5799);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
;// CONCATENATED MODULE: ./src/checks/front-matter.ts




/** The parameters that a check may set. */
const SETTING_KEYS = [...table/* PARAMETERS */.z7]
    .filter(([, { inCheck }]) => inCheck)
    .map(([name]) => name);
const ALL_KEYS = ['name', 'description', 'help', ...SETTING_KEYS];
/** Reads the lines between a check's two `---` lines. */
function readFrontMatter(lines) {
    const found = { texts: {}, about: {}, problems: [] };
    const parsed = parseYaml(lines);
    if ('problem' in parsed)
        return { ...found, problems: [parsed.problem] };
    const seen = new Set();
    for (const [typed, value] of Object.entries(parsed.entries)) {
        const key = normalKey(typed);
        const problem = seen.has(key) ? `${key} is set twice.` : addEntry(found, typed, value);
        if (problem !== undefined)
            found.problems.push(problem);
        seen.add(key);
    }
    return found;
}
/** Pass_On is pass-on. */
function normalKey(typed) {
    return typed.toLowerCase().replaceAll('_', '-');
}
/** Adds one key's value to `found`, or says what is wrong with it. */
function addEntry(found, typed, value) {
    const key = normalKey(typed);
    if (!ALL_KEYS.includes(key)) {
        const hint = (0,table/* isName */.Eo)(key)
            ? ' It can be set on the step or the command line.'
            : (0,suggest/* didYouMean */.a)(key, ALL_KEYS);
        return `unknown key "${typed}".${hint} A check may set ${ALL_KEYS.join(', ')}.`;
    }
    const items = Array.isArray(value) ? value : [value ?? ''];
    if (!items.every((item) => typeof item === 'string'))
        return `${key}: expected text or a list of texts.`;
    const takesList = (0,table/* isName */.Eo)(key) && table/* PARAMETERS */.z7.get(key)?.kind.split !== undefined;
    if (items.length > 1 && !takesList)
        return `${key}: expected one value, not a list.`;
    if (key === 'pass-on' && items.join('').trim() === '') {
        return 'pass-on is empty. List the answers that pass, or remove the line so that the first one does.';
    }
    if (key === 'name' || key === 'description' || key === 'help')
        found.about[key] = items[0];
    else if ((0,table/* isName */.Eo)(key))
        found.texts[key] = items;
    return undefined;
}
function parseYaml(lines) {
    // The empty line stands for the opening "---", so that an error has the file's own line number.
    const source = ['', ...lines.map(withPlainSpaces).map(quoteLeadingSymbol)].join('\n');
    // The failsafe schema keeps every value as text, so an unquoted yes, no or 1.0 means what it
    // says.
    const document = (0,dist/* parseDocument */.Tp)(source, { schema: 'failsafe' });
    const [error] = [...document.errors, ...document.warnings];
    if (error) {
        const summary = error.message.split('\n')[0]?.replace(/:$/, '') ?? '';
        const advice = error.code === 'BLOCK_AS_IMPLICIT_KEY' ? ' Put a value that holds a colon in quotes.' : '';
        return { problem: `invalid YAML: ${summary}.${advice}` };
    }
    let entries;
    try {
        entries = document.toJS() || {};
    }
    catch {
        return { problem: 'invalid YAML: a value in a [list] starts with *. Put it in quotes.' };
    }
    return (0,json/* isObject */.Gv)(entries)
        ? { entries }
        : { problem: 'the front matter must be "key: value" lines.' };
}
/**
 * Text pasted from a web page has no-break spaces, which YAML does not take for an indent or after
 * a key.
 */
function withPlainSpaces(line) {
    return line.replace(/^\s*(?:[\w-]+:|-)?\s*/, (lead) => lead.replaceAll('\u00a0', ' '));
}
/**
 * To YAML a leading * is an alias and a leading ! is a tag, but here they start a glob or mean
 * "all".
 */
function quoteLeadingSymbol(line) {
    const [, lead, value] = /^(\s*(?:[\w-]+:|-)\s+)([*!].*)$/.exec(line) ?? [];
    if (lead === undefined || value === undefined)
        return line;
    const withoutComment = value.replace(/\s#.*/, '').trim();
    return lead + JSON.stringify(withoutComment);
}

;// CONCATENATED MODULE: ./src/checks/stray-settings.ts
// Settings that miss the front matter would be read as part of the question, and a lost "pass-on:
// no" inverts the gate. There are many ways to miss it (long dashes, a code fence, a doubled ---, a
// title above), so this looks for the settings themselves, whatever surrounds them.


/** "key:" or "key =", as YAML, TOML or JSON writes it. */
const KEY_LINE = /^[\s{"']*([\w-]+)["']?\s*[:=：]/;
/**
 * The settings that decide what passes. No sentence starts like this, so they count on any line.
 */
const VERDICT_SETTING = /^\P{L}*(?:pass[-_]?on["'*`\s]*[:=：]|expect["'*`\s]*[:=：](?:[^|]*\||\s*\[))/iu;
const DIVIDER = /^\s*[\p{Pd}+]+\s*$/u;
/** A line without words, a code fence, a heading or comment, a list item or an indented value. */
const NOT_PROSE = /^(?:\P{L}*$|```|~~~|#|- |\s)/u;
/** The first line of a question that looks like a setting, if any does. */
function findStraySetting(lines) {
    // After a sentence, a word such as "paths:" is part of the question: an example, or a label.
    let afterProse = false;
    for (const line of lines) {
        const key = KEY_LINE.exec(line)?.[1];
        const namesSetting = key !== undefined && SETTING_KEYS.includes(normalKey(key));
        if (VERDICT_SETTING.test(line) || (namesSetting && !afterProse))
            return (0,base_text/* clip */.$Q)(line.trim(), 80);
        if (DIVIDER.test(line))
            afterProse = false;
        else if (key === undefined && !NOT_PROSE.test(line))
            afterProse = true;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/checks/parse.ts



const DELIMITER = /^-{3,}\s*$/;
/** Reads a check: optional YAML front matter, then the question. Problems travel in the layer. */
function parseCheckFile(source, text) {
    const sections = splitSections(text);
    const question = sections.body.join('\n').trim();
    const { texts, about, problems } = readFrontMatter(sections.frontMatter);
    const allProblems = [...problems, ...layoutProblems(sections, question)];
    return {
        question,
        title: (0,base_text/* oneLine */.TN)(about.name ?? '') || undefined,
        description: (0,base_text/* oneLine */.TN)(about.description ?? '') || undefined,
        help: (0,base_text/* oneLine */.TN)(about.help ?? '') || undefined,
        layer: {
            label: (name) => `${source}: ${name}`,
            texts,
            problems: allProblems.map((problem) => `${source}: ${problem}`),
            implicit: true,
        },
    };
}
function splitSections(text) {
    const lines = text.trim().split(/\r\n?|\n/);
    if (!DELIMITER.test(lines[0] ?? ''))
        return { frontMatter: [], body: lines, isUnclosed: false };
    const end = lines.findIndex((line, index) => index > 0 && DELIMITER.test(line));
    if (end < 0)
        return { frontMatter: [], body: lines, isUnclosed: true };
    return { frontMatter: lines.slice(1, end), body: lines.slice(end + 1), isUnclosed: false };
}
function layoutProblems({ body, isUnclosed }, question) {
    if (isUnclosed)
        return ['the front matter has no closing "---" line.'];
    if (!question)
        return ['there is no question. Write it below the front matter.'];
    const stray = findStraySetting(body);
    if (stray === undefined)
        return [];
    return [
        `its settings would be read as the question, at ${JSON.stringify(stray)}. ` +
            'Put them at the very top, between two lines of three plain hyphens (---). ' +
            'If that line belongs to the question, reword it.',
    ];
}

;// CONCATENATED MODULE: ./src/checks/check.ts





const DEFAULTS = { label: (name) => name, texts: { expect: ['yes|no'] }, implicit: true };
/**
 * A check, or what is wrong with its file. Front matter ranks below the flags or inputs, and above
 * the variables.
 */
async function readCheck(file, origin, layers) {
    if (file.problem !== undefined)
        return { problems: [file.problem] };
    const known = { ...origin.nameOf(file.check), source: file };
    let frontMatter;
    try {
        const { layer, ...about } = parseCheckFile(file.name, (0,base_text/* decode */.D4)(file.bytes, file.name));
        frontMatter = layer;
        const settings = addOwnExcludes(resolveWith(layer, layers), layer);
        return {
            ...known,
            ...about,
            settings,
            documents: await origin.readDocuments(ownItems(layer, 'context')),
        };
    }
    catch (error) {
        const problems = (0,fault/* messageOf */.bD)(error)
            .split('\n')
            .map((line) => (line.includes(file.name) ? line : `${file.name}: ${line}`));
        const settings = settingsIfAdvisory(frontMatter, layers);
        return settings
            ? { ...known, question: '', settings, documents: [], fault: new fault/* Fault */.vC(problems.join('\n')) }
            : { problems };
    }
}
function resolveWith(frontMatter, { explicit, variables }) {
    return (0,resolve/* resolveOptions */.$)([explicit, frontMatter, variables, DEFAULTS], 'ci');
}
function ownItems(frontMatter, name) {
    const kind = table/* PARAMETERS */.z7.get(name)?.kind;
    const items = (frontMatter.texts[name] ?? []).flatMap((text) => kind?.split?.(text) ?? []);
    return items.map((item) => kind?.parse(item));
}
/**
 * A step that leaves lock files out of every check must not bring back what one check leaves out
 * itself.
 */
function addOwnExcludes({ options, given }, frontMatter) {
    if (!given.exclude)
        return { options, given };
    return {
        given,
        options: {
            ...options,
            exclude: [...new Set([...ownItems(frontMatter, 'exclude'), ...options.exclude])],
        },
    };
}
/** Settings for a broken check, if as much as can be read of it says that it is advisory. */
function settingsIfAdvisory(frontMatter, layers) {
    try {
        const settings = resolveWith({ ...DEFAULTS, texts: { advisory: frontMatter?.texts.advisory } }, layers);
        return settings.options.advisory ? settings : undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/checks/folder.ts + 1 modules
var checks_folder = __webpack_require__(9503);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(308);
// EXTERNAL MODULE: ./src/git/objects.ts
var objects = __webpack_require__(3644);
;// CONCATENATED MODULE: ./src/checks/policy.ts





/**
 * Fetches a policy into `context.root`, an empty folder. No file of it is ever written out or run.
 */
async function fetchPolicy({ repository, folder, ref }, context) {
    const git = new git_git/* Git */.T(context);
    const server = (context.env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
    await git.text(['init', '--quiet', '--template=']);
    const fetched = await git.attemptOnline([
        'fetch',
        '--quiet',
        '--no-tags',
        '--depth=1',
        `${server}/${repository}`,
        ref,
    ]);
    if (!fetched.ok) {
        throw new fault/* Fault */.vC(`The policy ${repository}@${ref} could not be fetched. Check its name and ref, and for a private one set ` +
            `policy-token (CLR_POLICY_TOKEN for the CLI). Write a local folder with "./" in front.\ngit said: ${(0,base_text/* clip */.$Q)(fetched.stderr, 500)}`);
    }
    const commit = await git.text(['rev-parse', 'FETCH_HEAD^{commit}']);
    const pinned = `${[repository, folder].filter(Boolean).join('/')}@${commit}`;
    if (folder !== undefined)
        return { git, commit, folder, pinned };
    const [usual] = await (0,objects/* readPaths */.Vv)(git, [`${commit}:${checks_folder/* CHECKS_FOLDER */.V6}`]);
    return { git, commit, folder: usual?.type === 'tree' ? checks_folder/* CHECKS_FOLDER */.V6 : '', pinned };
}

;// CONCATENATED MODULE: ./src/checks/repository-checks.ts


const LAND_THE_REPAIR = "The base commit's copy is the cause, not this change. First land a change that only repairs or deletes it.";
/**
 * The base commit's checks, which the change can neither edit nor delete, and those that it adds.
 * An edit takes effect only once it is merged, but a broken one would then stop every later change,
 * so it fails now.
 */
async function loadFolder(request, workspace, checkout) {
    const { folder, nameOf, isWanted, layers } = request;
    const { base, own } = await (0,checks_folder/* readCheckFolder */.xd)(folder, workspace, checkout);
    const changed = base.length > 0 ? await checkout.changedPaths() : new Set();
    const changedHere = [...changed].filter((path) => path.startsWith(`${folder.inRepo ?? ''}/`));
    const isOnlyAboutChecks = changedHere.length === changed.size;
    const isChanged = ({ inRepo = '' }) => changed.has(inRepo) || changedHere.some((path) => path.startsWith(`${inRepo}/`));
    const matters = (file) => isWanted(file.check) || file.problem !== undefined;
    const read = (file) => {
        const readDocuments = async (paths) => paths.length === 0
            ? []
            : checkout.documents.readAll(paths, await versionOf(file, folder, checkout));
        return readCheck(file, { nameOf, readDocuments }, layers);
    };
    const loaded = {
        checks: [],
        names: [...base, ...own].map(({ check }) => check),
        problems: [],
    };
    const taken = [];
    for (const file of base.filter(matters)) {
        const result = await read(file);
        if ('problems' in result) {
            if (!isOnlyAboutChecks || !isChanged(file))
                loaded.problems.push(...result.problems, LAND_THE_REPAIR);
            continue;
        }
        loaded.checks.push(result);
        taken.push(file.check);
    }
    const needsAnotherLook = (file) => {
        if (isChanged(file))
            return true;
        if (!base.some(({ name }) => name === file.name))
            return matters(file);
        return loaded.checks.some(({ source, documents }) => source.name === file.name && documents.some(isChanged));
    };
    for (const file of own.filter(needsAnotherLook)) {
        const result = await read(file);
        if ('problems' in result)
            loaded.problems.push(...result.problems);
        else if (isWanted(file.check) && !taken.some((check) => (0,checks_folder/* isSameName */.yS)(check, file.check)))
            loaded.checks.push(result);
    }
    return loaded;
}
/** A check's documents come from where the check does. */
async function versionOf(file, folder, checkout) {
    if (folder.otherCheckout !== undefined)
        return checkout.otherVersion(folder.otherCheckout);
    return file.fromBase || folder.inRepo === undefined
        ? checkout.trustedVersion()
        : checkout.ownVersion();
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/checks/sources.ts
// Reads the items of the `checks` parameter.



const POLICY = /^([\w][\w-]*\/[\w.-]+)(?:\/([^@]*[^@/]))?@([^\s@:-][^\s@:]*)$/;
const ONE_OF_A_SOURCE = /^(.*[/\\].*|\.\.?):([^/\\:]+)$/;
/**
 * Only a slash makes a folder. Were it up to what exists, a change could add a file or folder and
 * swap the checks.
 */
function isSource(item) {
    return /[/\\]|^\.\.?$/.test(item);
}
function isAll(name) {
    return /^(all|\*)$/i.test(name);
}
function withoutEnding(name) {
    return name.replace(/\.md$/i, '');
}
function readPolicyAddress(item) {
    const [, repository, folder, ref] = POLICY.exec(item) ?? [];
    if (repository === undefined || ref === undefined)
        return undefined;
    if (item.split(/[/@]/).includes('..'))
        throw new fault/* Fault */.vC(`checks: ${item} has ".." in it. Write OWNER/REPO/FOLDER@REF.`);
    return { repository, folder, ref };
}
function readSources(items) {
    const sources = new Map();
    const sourceFor = (typed) => {
        const key = typed.replace(/(?<=[/\\].*)[/\\]+$/, '');
        const source = sources.get(key) ?? {
            typed: key,
            policy: readPolicyAddress(key),
            names: undefined,
            qualifies: false,
        };
        sources.set(key, source);
        return source;
    };
    for (const item of items.filter(isSource)) {
        const [, place, name] = ONE_OF_A_SOURCE.exec(item) ?? [];
        if (place !== undefined && name !== undefined) {
            const source = sourceFor(place);
            source.names = [...(source.names ?? []), withoutEnding(name)];
            source.qualifies = true;
        }
        else if (/\.md$/i.test(item)) {
            // A check's path, as a shell completes it.
            const source = sourceFor(`${(0,external_node_path_.dirname)(item)}/`);
            source.names = [...(source.names ?? []), withoutEnding((0,external_node_path_.basename)(item))];
        }
        else
            sourceFor(item);
    }
    const listed = [
        ...sources.values(),
        ...applyBareNames([...sources.values()], items.filter((item) => !isSource(item))),
    ];
    return listed.map((source) => ({
        ...source,
        qualifies: source.typed !== undefined &&
            (source.qualifies || source.policy !== undefined || listed.length > 1),
    }));
}
/**
 * A name picks from the folders that are listed whole, or else from the usual one. Gives that, if
 * it is needed.
 */
function applyBareNames(sources, bare) {
    if (bare.length === 0)
        return [];
    const usual = { typed: undefined, names: undefined, qualifies: false };
    if (bare.some(isAll))
        return [usual];
    const names = bare.map(withoutEnding);
    const folders = sources.filter((source) => !source.policy && source.names === undefined);
    for (const folder of folders)
        folder.names = names;
    return folders.length > 0 ? [] : [{ ...usual, names }];
}
function wants({ names }, check) {
    return names?.some((name) => (0,checks_folder/* isSameName */.yS)(name, check)) ?? true;
}

;// CONCATENATED MODULE: ./src/checks/load.ts







/** The checks that the `checks` parameter names, in the order of their names. */
async function loadChecks(items, loading) {
    const sources = readSources(items);
    const loaded = [];
    for (const source of sources) {
        loaded.push(await (source.policy
            ? loadPolicy(source, source.policy, loading)
            : loadLocal(source, loading)));
    }
    const hasAny = loaded.some(({ names }) => names.length > 0);
    // A repository that follows a policy need have no checks of its own.
    const empty = sources.find((source, index) => loaded[index]?.names.length === 0 && (source.typed !== undefined || !hasAny));
    if (empty) {
        const advice = 'Add a NAME.md there ("clr init" writes one), and check that the repository is checked out.';
        throw new fault/* Fault */.vC(`No checks were found in ${empty.typed ?? checks_folder/* CHECKS_FOLDER */.V6}. ${advice}`);
    }
    const problems = new Set([
        ...findUnknownNames(sources, loaded),
        ...loaded.flatMap((source) => source.problems),
    ]);
    if (problems.size > 0)
        throw new fault/* Fault */.vC([...problems].join('\n'));
    const bySelector = new Map(loaded.flatMap(({ checks }) => checks).map((check) => [check.selector, check]));
    return [...bySelector.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
/** Folders that were given the same list of names need hold only some of them each. */
function findUnknownNames(sources, loaded) {
    return sources.flatMap(({ names, typed }) => {
        const known = loaded
            .filter((_, index) => sources[index]?.names === names)
            .flatMap((source) => source.names);
        const unknown = (names ?? []).filter((name) => !known.some((check) => (0,checks_folder/* isSameName */.yS)(check, name)));
        return unknown.map((name) => {
            const advice = typed === undefined ? ` Use all for every check, or ./${name} for a folder.` : '';
            return `There is no check named "${name}".${(0,suggest/* didYouMean */.a)(name, known)}${advice}`;
        });
    });
}
function loadLocal(source, { layers, workspace, checkout }) {
    const usual = { ...workspace.locate(workspace.fromRoot(checks_folder/* CHECKS_FOLDER */.V6)), name: checks_folder/* CHECKS_FOLDER */.V6 };
    const folder = source.typed === undefined ? usual : workspace.locate(source.typed);
    const spelling = folder.inRepo === undefined ? (source.typed ?? '') : `./${folder.inRepo}`;
    const isUsual = source.typed === undefined || folder.inRepo === checks_folder/* CHECKS_FOLDER */.V6;
    const nameOf = (check) => {
        const selector = isUsual ? check : `${spelling}:${check}`;
        return { name: source.qualifies ? selector : check, selector, pinnedSelector: selector };
    };
    return loadFolder({ folder, nameOf, isWanted: (check) => wants(source, check), layers }, workspace, checkout);
}
async function loadPolicy(source, address, loading) {
    const policy = await fetchPolicy(address, loading.policyContext());
    const typed = source.typed ?? '';
    const origin = {
        nameOf: (check) => ({
            name: `${typed}:${check}`,
            selector: `${typed}:${check}`,
            pinnedSelector: `${policy.pinned}:${check}`,
        }),
        readDocuments: (paths) => loading.checkout.documents.readAll(paths, { ...policy, side: 'policy' }),
    };
    const files = await (0,checks_folder/* readPolicyFolder */.z8)(policy, typed);
    const loaded = { checks: [], names: files.map(({ check }) => check), problems: [] };
    for (const file of files.filter(({ check, problem }) => wants(source, check) || problem !== undefined)) {
        const result = await readCheck(file, origin, loading.layers);
        if ('problems' in result)
            loaded.problems.push(...result.problems);
        else
            loaded.checks.push(result);
    }
    return loaded;
}


/***/ })

};
;